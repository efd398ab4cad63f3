#include "diagnostics/collinearity.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/verdicts/checks.hpp"
#include "diagnostics/verdicts/distinct_predictors.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

constexpr double doubtfulInflation = 5;
constexpr double violatedInflation = 10;

/// An aliased column of an interaction is only an empty cell, of which the fit has warned.
std::vector<std::string> aliasedMainEffects(const Model& model) {
  std::vector<std::string> names;
  for (const Alias& alias : model.estimate().solution.aliases) {
    const DesignColumn& column = model.design().columns[alias.column];
    if (column.term >= 0 && model.design().terms[column.term].size() == 1)
      names.push_back(column.name);
  }
  return names;
}

bool hasStructuralInflation(const Model& model) {
  return model.design().intercept && std::ranges::any_of(vifOf(model), [](const Inflation& term) {
           return term.perColumn.value_or(1) >= doubtfulInflation;
         });
}

}  // namespace

Assumption checkCollinearity(const Model& model) {
  if (const auto aliased = aliasedMainEffects(model); !aliased.empty()) {
    return {
        Check::collinearity,
        Verdict::violated,
        Sign::aliased,
        concat({listedInQuotes(aliased), " can be worked out exactly from the other columns, so ",
                aliased.size() == 1 ? "it has" : "they have",
                " no estimate, and the others’ estimates take in that share."}),
        {Risk::estimates}};
  }
  const auto predictors = predictorInflationsOf(model);
  Assumption result{.check = Check::collinearity,
                    .verdict = Verdict::fine,
                    .size = predictors.empty() ? 1 : predictors[0].inflation};
  if (result.size >= doubtfulInflation) {
    std::vector<std::string> names;
    for (const auto& predictor : predictors) {
      if (predictor.inflation >= doubtfulInflation) names.push_back(predictor.name);
    }
    const bool isOne = names.size() == 1;
    result.verdict = result.size >= violatedInflation ? Verdict::violated : Verdict::doubtful;
    result.sign = Sign::collinear;
    result.column = predictors[0].column;
    result.risks = {Risk::estimates, Risk::intervals};
    result.message = concat({listedInQuotes(names), isOne ? " is" : " are each",
                             " largely predictable from the other predictors, which makes ",
                             isOne ? "its interval about " : "their intervals up to ",
                             roughly(std::sqrt(result.size)), " times as wide and ",
                             isOne ? "its estimate" : "their estimates",
                             " unsteady, though predictions within the data are unharmed."});
  } else if (hasStructuralInflation(model)) {
    result.sign = Sign::structural;
    result.message =
        "The high VIFs come only from a predictor appearing again in its own curve or interaction, "
        "which is expected and harms neither the fit nor its predictions.";
  } else {
    result.message =
        predictors.size() < 2
            ? "With fewer than two predictors, none can repeat another."
            : concat({"No predictor comes close to repeating the others (the largest VIF is ",
                      roughly(result.size), ")."});
  }
  return result;
}

}  // namespace regression
