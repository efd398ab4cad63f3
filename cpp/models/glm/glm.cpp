#include "models/glm/glm.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "models/criteria.hpp"
#include "models/glm/limit.hpp"
#include "models/glm/responses.hpp"
#include "models/glm/saturated.hpp"
#include "models/least_squares.hpp"
#include "models/offers.hpp"
#include "models/rank_warnings.hpp"
#include "models/statistics.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

Link linkOf(Method method) {
  if (method == Method::logistic) return Link::logit;
  return method == Method::probit ? Link::probit : Link::log;
}

double nullDevianceOf(const Design& design, const Frame& frame, Link link) {
  if (design.intercept && !frame.offset) return devianceAboutMean(frame, link);
  return maximise(withTerms(design, [](int /*term*/) { return false; }), frame, link).deviance;
}

bool isTable(const Design& design) {
  return !design.offset && design.sources.empty() && !design.factors.empty();
}

std::vector<Offer> offersOf(const Estimate& estimate, bool isSeparated) {
  std::vector offers{Offer::rows,  Offer::coefficients, Offer::covariance,
                     Offer::bands, Offer::deviance,     Offer::glm};
  offers.push_back(isSeparated ? Offer::separation : Offer::linear);
  if (estimate.link != Link::probit && !isSeparated) offers.push_back(Offer::ratios);
  if (estimate.link != Link::log) {
    offers.push_back(Offer::classification);
  } else if (isTable(estimate.design)) {
    offers.push_back(Offer::mosaic);
  }
  return offers;
}

Message fractionWarning(Link link) {
  return {"notWhole",
          link == Link::log
              ? "Some counts are not whole numbers, so there is no likelihood or AIC, and the "
                "standard errors depend on the units. For a rate, model the count with its "
                "exposure as an offset; otherwise choose quasi-Poisson regression."
              : "Some numbers of successes or trials are not whole, so there is no likelihood or "
                "AIC. The standard errors take each weight as a number of trials."};
}

}  // namespace

void summarise(Fit& fit, const Deviances& deviances) {
  const auto [deviance, nullDeviance, parameters, nullParameters, logLik, dispersion] = deviances;
  const Estimate& estimate = fit.estimate;
  const int dfModel = parameters - nullParameters;
  fit.summary = {.n = estimate.n, .dfModel = dfModel, .dfResidual = estimate.dfResidual};
  setCriteria(fit.summary, logLik, estimate.n, parameters);
  const double drop = dfModel > 0 ? std::max(nullDeviance - deviance, 0.0) : 0;
  const double scaled = dfModel > 0 && dispersion > 0 ? drop / dispersion : NAN;
  fit.statistics = {
      {StatisticKey::deviance, deviance},
      {StatisticKey::nullDeviance, nullDeviance},
      {StatisticKey::dfNull, estimate.dfResidual + dfModel},
      {StatisticKey::dispersion, defined(dispersion)},
      {StatisticKey::pseudoRSquared, defined(drop / nullDeviance)},
      {StatisticKey::lrStatistic, defined(scaled)},
      {StatisticKey::lrPValue, defined(upperF(scaled / dfModel, dfModel, estimate.dfTests))}};
}

Model glmModel(const Table& table, const std::string& formula, const FitOptions& options) {
  const Link link = linkOf(options.method);
  const bool isQuasi = options.method == Method::quasiPoisson;
  auto [sample, levels, trials] =
      (link == Link::log ? countSample : binomialSample)(table, formula, options);
  const Frame frame = weightedPart(sample.frame);
  const int n = frame.rows.size();
  checkSize(sample.design, n);
  const Maximum maximum = maximise(sample.design, frame, link);
  const int rank = maximum.columns.rank();
  if (rank == 0) refuseZeroDesign();

  Fit fit{.estimate = {.design = std::move(sample.design),
                       .solution = maximum.solution,
                       .n = n,
                       .dfResidual = n - rank,
                       .level = options.level,
                       .link = link,
                       .hasValueIntervals = false}};
  Estimate& estimate = fit.estimate;
  auto own = std::make_shared<GlmParticulars>();
  own->levels = std::move(levels);
  own->rows = maximum.rows;
  const int freedom = own->freedom(estimate);
  const bool isExact =
      freedom == 0 || maximum.deviance < 1e-24 * maximum.solution.effects.squaredNorm();
  own->deviance = isExact ? 0 : maximum.deviance;
  own->pearson = isExact ? 0 : maximum.pearson;
  const Saturated saturated = saturatedOf(frame, link, trials);
  own->isGrouped = saturated.isGrouped;
  const double dispersion = isQuasi ? own->pearson / freedom : 1;
  estimate.sigma = std::sqrt(dispersion);
  estimate.dfTests = isQuasi ? static_cast<double>(freedom) : INFINITY;
  estimate.roundingLevel = 1e-14 * maximum.solution.effects.norm();

  summarise(fit, {own->deviance, nullDevianceOf(estimate.design, frame, link), rank,
                  estimate.design.intercept, isQuasi ? NAN : saturated.logLik - own->deviance / 2,
                  dispersion});
  fit.warnings = rankWarnings(estimate.design, maximum.columns);
  if (std::isnan(saturated.logLik) && !isQuasi) fit.warnings.push_back(fractionWarning(link));
  if (isQuasi && isExact) {
    fit.warnings.push_back({"noDispersion",
                            "The fit passes through every count, so nothing is left to estimate "
                            "the dispersion from, and there are no p-values. Choose Poisson "
                            "regression, or remove a term."});
  }
  const bool isSeparated = maximum.rows.size() < n;
  if (isSeparated) passToLimit(fit, sample.frame, maximum);
  fit.offers = offersOf(estimate, isSeparated);
  fit.particulars = std::move(own);
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
