#include "inference/glm/deviance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/nested.hpp"
#include "messages/wording.hpp"
#include "models/glm/glm.hpp"
#include "models/glm/maximum.hpp"
#include "models/glm/multinomial.hpp"
#include "models/offers.hpp"
#include "models/regress.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// Of rows × coefficients² × terms.
constexpr double mostWork = 1e10;

Refitted fittedOf(const Model& model) {
  const Estimate& estimate = model.estimate();
  if (!model.offers(Offer::levels)) {
    return {model.particulars<GlmParticulars>().deviance, estimate.n - estimate.dfResidual};
  }
  const auto& maximum = model.particulars<MultinomialParticulars>().maximum;
  return {maximum.deviance, maximum.solution->rank()};
}

Refitted withOnly(const Model& model, const std::function<bool(int term)>& keeps) {
  const Design design = withTerms(model.design(), keeps);
  if (design.size() == model.design().size()) return fittedOf(model);
  return refitted(model, design, model.frame());
}

DevianceTest testOf(const Estimate& estimate, std::string term, Refitted smaller, Refitted larger) {
  const int df = larger.parameters - smaller.parameters;
  const double drop = df > 0 ? std::max(smaller.deviance - larger.deviance, 0.0) : NAN;
  const double f = estimate.isExact() ? NAN : drop / df / (estimate.sigma * estimate.sigma);
  const bool isF = std::isfinite(estimate.dfTests);
  return {std::move(term),
          df,
          defined(drop),
          defined(isF ? f : drop),
          defined(upperF(f, df, estimate.dfTests)),
          defined(isF ? estimate.dfTests : NAN)};
}

DevianceTable tableOf(const Model& model, int type) {
  const Design& design = model.design();
  DevianceTable result;
  Refitted larger;
  for (int t = 0; t < std::ssize(design.terms); ++t) {
    const auto isBase = [&](int other) {
      if (type == 2) return !std::ranges::includes(design.terms[other], design.terms[t]);
      return type == 1 ? other < t : other != t;
    };
    const Refitted smaller = type == 1 && t > 0 ? larger : withOnly(model, isBase);
    larger = withOnly(model, [&](int other) { return other == t || isBase(other); });
    result.table.push_back(testOf(model.estimate(), design.termLabel(t), smaller, larger));
  }
  return result;
}

/// Whether the model's design spans a linear predictor of the smaller one in general position.
bool liesWithin(const Model& model, const Sample& small) {
  Estimate generic{.design = small.design, .solution = regress(small.design, small.frame)};
  Solution& solution = generic.solution;
  for (int j = 0; j < solution.rank(); ++j) {
    solution.coefficients[j] = solution.inverse(j, j) * solution.factor(0, 0) * (2 + std::sin(j));
  }
  Frame frame = model.frame();
  std::vector<double> cells(model.table().rowCount());
  project(generic, small.frame, Projecting::fits, [&](int start, const Projected& block) {
    for (int i = 0; i < block.rows(); ++i) {
      cells[frame.rows[start + i]] = block.fitted(i) + small.frame.offsetAt(start + i);
    }
  });
  frame.response = Column::ofNumbers("", std::move(cells));
  const Solution spanned = regress(model.design(), frame);
  return std::sqrt(spanned.residualSum) <= 1e-9 * spanned.responseNorm;
}

Refitted reducedTo(const Model& model, const std::string& reduced) {
  Sample small = reducedSample(model, reduced);
  small.design.responseExponent = 0;
  if ((small.design.offset && model.offers(Offer::levels)) || !liesWithin(model, small)) {
    refuseReduced(reduced, "is not a special case of the model");
  }
  return refitted(model, small.design, small.frame);
}

Refitted without(const Model& model, const std::vector<std::string>& dropped) {
  const auto roles = rolesWithout(model.design(), dropped);
  return withOnly(model, [&](int t) { return roles[t] == TermRole::kept; });
}

}  // namespace

Refitted refitted(const Model& model, const Design& design, const Frame& frame) {
  if (!model.offers(Offer::levels)) {
    const Maximum maximum = maximise(design, weightedPart(frame), model.estimate().link);
    return {maximum.deviance, maximum.columns.rank(), maximum.pearson};
  }
  const auto levels = static_cast<int>(model.particulars<MultinomialParticulars>().levels.size());
  const auto maximum = maximiseMultinomial(design, weightedPart(frame), levels);
  return {maximum.deviance, maximum.basis.solution.rank() * (levels - 1)};
}

DevianceTable devianceTableOf(const Model& model, const AnovaQuery& query) {
  checkType(query);
  const double terms = static_cast<double>(model.design().terms.size());
  if (model.estimate().n * std::pow(fittedOf(model).parameters, 2) * terms > mostWork) {
    refuse(
        "limit",
        "The table needs a new fit for each term, and is limited to rows × coefficients² × terms "
        "of ten billion. Test the terms that matter by comparing two models.");
  }
  FitOptions options = model.options();
  if (query.type < 3 || options.contrasts == Contrasts::sum || model.design().factors.empty()) {
    return tableOf(model, query.type);
  }
  options.contrasts = Contrasts::sum;
  return tableOf(fitModel(model.table(), model.formula(), options), query.type);
}

DevianceTest devianceTestOf(const Model& model, const NestedQuery& query) {
  checkNestedQuery(query);
  const Refitted smaller =
      query.drop ? without(model, *query.drop) : reducedTo(model, *query.reduced);
  DevianceTest test = testOf(model.estimate(), query.drop ? joined(*query.drop, ", ") : "", smaller,
                             fittedOf(model));
  checkedDf(test.df);
  return test;
}

}  // namespace regression
