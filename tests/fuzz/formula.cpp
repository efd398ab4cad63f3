// Any text as a formula: it is refused, or it is fitted and answers what the page would ask.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "inference/anova.hpp"
#include "inference/baseline.hpp"
#include "inference/coefficients.hpp"
#include "inference/effects.hpp"
#include "inference/findings.hpp"
#include "inference/structure.hpp"

namespace {

using namespace regression;

Table smallTable() {
  return Table({Column::ofNumbers("y", {2, 4, 5, 4, 9, 7, 12, 10, 15, 11, 13, 20}),
                Column::ofNumbers("x", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}),
                Column::ofNumbers("z", {0, -1, 0.5, 2, 2, missingNumber, 0, -3, 1, 1, 4, 0}),
                Column::ofNumbers("a b", {1, 1, 2, 2, 3, 3, 0, 1, 2, 2, 3, 3}),
                Column::ofDates("d", {0, 9, 40, 41, 90, 400, 800, 801, 802, 900, 950, 999.5}),
                Column::ofCategories("g", {{0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, -1}, {"A", "B", "C"}}),
                Column::ofLogicals("l", {0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0})});
}

void explore(const Model& model) {
  std::ignore = coefficientsOf(model.estimate());
  std::ignore = anovaOf(model, {2});
  std::ignore = findingsOf(model);
  std::ignore = baselineOf(model);
  const auto predictors = structureOf(model).predictors;
  if (!predictors.empty()) std::ignore = effectOf(model, {predictors[0].name});
  std::ignore = predict(model, model.table(), {});
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Table table = smallTable();
  const std::string formula(data, data + size);
  FitOptions options{.contrasts = size % 2 == 0 ? Contrasts::treatment : Contrasts::sum,
                     .covariance = size % 3 == 0 ? Covariance::HC1 : Covariance::classical};
  if (size % 5 == 0) options.weights = "a b";
  try {
    explore(fitModel(table, formula, options));
  } catch (const Refusal& refusal) {
    const Span span = refusal.reason().span.value_or(Span{});
    if (refusal.reason().message.empty() || span.start < 0 || span.start > span.end) std::abort();
  }
  return 0;
}
