#include "models/one_predictor.hpp"

#include "formula/design_reader.hpp"
#include "messages/wording.hpp"
#include "numeric/moments.hpp"

namespace regression {

void requireOnePredictor(const Design& design, const Frame& frame, std::string_view method,
                         std::string_view alternative) {
  if (design.size() != 2 || !design.intercept || !design.factors.empty() || design.offset) {
    refuse("onePredictor",
           concat({method, " takes one numeric predictor and nothing else, as in y ~ x. For other ",
                   "formulas, use ", alternative, "."}));
  }
  if (distinctValues(scaledColumn(design, frame, 1), 1).size() < 2) {
    refuse("onePredictor",
           concat({inQuotes(design.columns[1].name), " has the same value in every ",
                   "row. Choose a predictor that varies."}));
  }
}

std::vector<double> scaledColumn(const Design& design, const Frame& frame, int k) {
  std::vector<double> x;
  x.reserve(frame.rows.size());
  DesignReader<double> reader(design, frame, {k}, Vector::Zero(design.size() + 1));
  while (reader.next()) {
    for (int i = 0; i < reader.block().rows(); ++i) x.push_back(reader.block().at(i, 0));
  }
  return x;
}

}  // namespace regression
