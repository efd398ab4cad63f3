#include "inference/manova.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "messages/wording.hpp"
#include "models/responses.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"
#include "numeric/positive_definite.hpp"
#include "numeric/singular_values.hpp"

namespace regression {
namespace {

/// The roots of E⁻¹H that need not be zero. Each response's restriction spans the same space.
std::vector<double> rootsOf(const Model& model, const std::vector<Restriction>& restrictions) {
  const auto& models = model.particulars<Responses>().models;
  const Matrix inverse = decorrelation(model);
  const auto count = static_cast<int>(models.size());
  Matrix lost = Matrix::Zero(model.estimate().solution.rank(), count);
  for (int j = 0; j < count; ++j) {
    const auto& [directions, gaps] = restrictions[j];
    const double length = std::sqrt(models[j].estimate().solution.residualSum);
    Vector own = Vector::Zero(lost.rows());
    for (int d = 0; d < std::ssize(gaps); ++d) own += gaps[d] / length * directions[d];
    for (int k = j; k < count; ++k) lost.col(k) += inverse(j, k) * own;
  }
  const auto squares = squaredSingularValues(std::move(lost));
  return valuesAt(squares, farthestOf(squares, std::min(count, restrictions[0].df())));
}

double minusLogWilks(const std::vector<double>& roots) {
  double total = 0;
  for (const double root : roots) total += std::log1p(root);
  return total;
}

/// For a hypothesis with q degrees of freedom, and the greatest root first.
void addTests(const Model& model, const std::vector<double>& roots, int q,
              const std::optional<std::string>& term, std::vector<ManovaRow>& table) {
  const auto m = static_cast<int>(model.particulars<Responses>().models.size());
  const double dfResidual = model.estimate().dfResidual;
  const int s = std::min(m, q);
  const int larger = std::max(m, q);
  const auto add = [&](ManovaTest test, double value, double ratio, int df, double dfDenominator) {
    const double f = dfDenominator > 0 ? ratio * dfDenominator / df : NAN;
    table.push_back(
        {term, test, value, defined(f), df, dfDenominator, defined(upperF(f, df, dfDenominator))});
  };
  double trace = 0;
  double pillai = 0;
  double unexplained = 0;  // s − pillai, without the cancellation
  for (const double root : roots) {
    trace += root;
    pillai += root / (1 + root);
    unexplained += 1 / (1 + root);
  }
  const double squares = m * m + q * q - 5;
  const double rao = squares > 0 ? std::sqrt((std::pow(m * q, 2) - 4) / squares) : 1;
  add(ManovaTest::wilks, std::exp(-minusLogWilks(roots)), std::expm1(minusLogWilks(roots) / rao),
      m * q, (dfResidual - (m - q + 1) / 2.0) * rao - (m * q - 2) / 2.0);
  add(ManovaTest::pillai, pillai, pillai / unexplained, m * q, s * (dfResidual - m + s));
  add(ManovaTest::hotellingLawley, trace, trace / s, m * q, s * (dfResidual - m - 1) + 2);
  add(ManovaTest::roy, roots[0], roots[0], larger, dfResidual - larger + q);
}

/// One restriction of the design, with each response's own distance from it.
std::vector<Restriction> forEachResponse(const Model& model, Restriction restriction) {
  std::vector<Restriction> all;
  for (const auto& own : model.particulars<Responses>().models) {
    for (int d = 0; d < restriction.df(); ++d) {
      restriction.gaps[d] = restriction.directions[d].dot(own.estimate().solution.effects);
    }
    all.push_back(restriction);
  }
  return all;
}

std::vector<Restriction> restrictionsTo(const Model& model, const std::string& reduced) {
  const auto& models = model.particulars<Responses>().models;
  const Terms terms = termsOf(reduced, model.table());
  if (!terms.response.isCall("cbind") || terms.response.operands.size() != models.size()) {
    refuse("notNested", concat({inQuotes(reduced), " must have the same responses as the model."}));
  }
  std::vector<Restriction> all;
  for (const auto& formula : separateFormulas(terms)) {
    all.push_back(restrictionTo(models[all.size()], formula));
  }
  return all;
}

}  // namespace

Matrix decorrelation(const Model& model) {
  const auto& responses = model.particulars<Responses>();
  const auto count = std::ssize(responses.models);
  if (model.estimate().dfResidual < count) {
    refuse("tooFewRows",
           concat({"To treat ", counted(count, "response"), " together takes at least ",
                   counted(model.estimate().solution.rank() + count, "row"),
                   ". Add rows, or remove a response or a predictor."}));
  }
  const auto solution = solvePositiveDefinite(responses.correlation, Vector::Zero(count));
  const auto isClear = [&](int j) { return solution->factor(j, j).high > 1e-6; };
  if (!solution || !std::ranges::all_of(std::views::iota(0, solution->rank()), isClear)) {
    refuse("dependentResponses",
           "One response is an exact combination of the others and the predictors, as a total is "
           "of its parts, so they cannot be treated together. Remove it.");
  }
  return solution->inverse.cast<double>();
}

Manova manovaOf(const Model& given, const AnovaQuery& query) {
  std::optional<Model> recoded;
  if (needsSumCoding(given, query)) {
    FitOptions options = given.options();
    options.contrasts = Contrasts::sum;
    recoded = fitModel(given.table(), given.particulars<Responses>().formula, options);
  }
  const Model& model = recoded ? *recoded : given;
  Manova manova;
  for (int term = 0; term < std::ssize(model.design().terms); ++term) {
    const Restriction tested = restrictionsOfTerm(model.estimate(), term, query.type).tested;
    if (tested.df() == 0) continue;
    addTests(model, rootsOf(model, forEachResponse(model, tested)), tested.df(),
             model.design().termLabel(term), manova.table);
  }
  return manova;
}

NestedManova nestedManovaOf(const Model& model, const NestedQuery& query) {
  checkNestedQuery(query);
  const auto restrictions =
      query.drop ? forEachResponse(model, withoutTerms(model.estimate(), *query.drop))
                 : restrictionsTo(model, *query.reduced);
  const int q = checkedDf(restrictions[0].df());
  const auto m = static_cast<int>(restrictions.size());
  const auto roots = rootsOf(model, restrictions);
  const double chiSquare = (model.estimate().dfResidual - (m - q + 1) / 2.0) * minusLogWilks(roots);
  NestedManova nested{.bartlett = {chiSquare, m * q, {}, upperChiSquare(chiSquare, m * q)}};
  addTests(model, roots, q, std::nullopt, nested.table);
  return nested;
}

}  // namespace regression
