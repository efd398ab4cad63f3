#include "models/rank_warnings.hpp"

#include <cmath>

#include "messages/wording.hpp"

namespace regression {
namespace {

/// The columns, other than the intercept, that have a real share in an alias.
std::vector<std::string> partnersOf(const Alias& alias, const Design& design,
                                    const Solution& solution) {
  Vector shares(alias.combination.size());
  for (int k = 0; k < shares.size(); ++k) {
    const auto centred = solution.factor.col(k).tail(solution.rank() - design.intercept);
    shares[k] = std::abs(alias.combination[k].high) * centred.cast<double>().norm();
  }
  constexpr double negligible = 1e-9;  // The scaled columns have values near 1.
  std::vector<std::string> names;
  for (int k = 0; k < shares.size(); ++k) {
    if (shares[k] > negligible * std::max(shares.maxCoeff(), negligible)) {
      names.push_back(design.columns[solution.kept[k]].name);
    }
  }
  return names;
}

std::string aliasText(const Design& design, const Solution& solution) {
  std::vector<std::string> names;
  names.reserve(solution.aliases.size());
  for (const auto& alias : solution.aliases) names.push_back(design.columns[alias.column].name);
  if (names.size() > 1) {
    return concat({listedInQuotes(names), " were left out: each is constant, or can be worked out ",
                   "exactly from the terms before it, so the data cannot show its own effect."});
  }
  const auto partners = partnersOf(solution.aliases[0], design, solution);
  return concat({inQuotes(names[0]), " was left out: ",
                 partners.empty() ? "it is the same in every row used"
                                  : "it can be worked out exactly from " + listedInQuotes(partners),
                 ", so the data cannot show its own effect."});
}

}  // namespace

std::vector<Message> rankWarnings(const Design& design, const Solution& solution) {
  std::vector<Message> warnings;
  if (!solution.aliases.empty()) warnings.push_back({"aliased", aliasText(design, solution)});
  std::vector<std::string> fragile;
  fragile.reserve(solution.fragile.size());
  for (const int column : solution.fragile) fragile.push_back(design.columns[column].name);
  if (!fragile.empty()) {
    warnings.push_back(
        {"illConditioned",
         concat(
             {"The terms before ", listedInQuotes(fragile), " so nearly determine it that the ",
              "coefficients may have few correct digits. Centre the predictor, or use poly()."})});
  }
  return warnings;
}

}  // namespace regression
