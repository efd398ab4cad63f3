#include "models/glm/multinomial.hpp"

#include <cmath>
#include <utility>

#include "messages/wording.hpp"
#include "models/glm/glm.hpp"
#include "models/glm/maximum.hpp"
#include "models/glm/parameters.hpp"
#include "models/glm/responses.hpp"
#include "models/glm/separators.hpp"
#include "models/glm/softmax.hpp"
#include "models/least_squares.hpp"
#include "models/offers.hpp"
#include "models/rank_warnings.hpp"
#include "models/regress.hpp"

namespace regression {
namespace {

constexpr int mostLevels = 30;
constexpr int mostParameters = 300;
/// Of rows × (levels × columns)², which is four times the products in one pass.
constexpr double mostWork = 1e10;

/// A category has no mean, so there is no single curve to draw.
class NoMean : public FittedFunction {
 public:
  [[nodiscard]] Values at(const Frame& frame, bool /*withErrors*/) const override {
    const std::vector<double> none(frame.rows.size(), NAN);
    return {none, none};
  }
};

void checkLimits(const Design& design, int n, int levels) {
  if (design.offset) refuse("invalidOption", "Multinomial regression takes no offset. Remove it.");
  if (levels > mostLevels) {
    refuse("limit",
           concat({"The response ", inQuotes(displayText(design.response)), " has ",
                   counted(levels, "level"), ", and multinomial regression takes up to ",
                   std::to_string(mostLevels), ". Merge some, or choose another method."}));
  }
  const int parameters = design.size() * (levels - 1);
  const auto mostRowsHere = static_cast<std::size_t>(
      std::min(mostWork / std::pow(design.size() * levels, 2), 1.0 * mostRows));
  if (parameters <= mostParameters && std::cmp_less_equal(n, mostRowsHere)) return;
  refuse("limit", concat({"This multinomial model has ", counted(parameters, "coefficient"),
                          parameters > mostParameters
                              ? ", and the limit is " + std::to_string(mostParameters)
                              : ", for which the limit is " + counted(mostRowsHere, "row"),
                          ". Merge some levels, or remove a predictor."}));
}

double nullDevianceOf(const Frame& frame, int levels, bool intercept) {
  std::vector<double> totals(levels);
  double total = 0;
  for (int i = 0; i < frame.rows.size(); ++i) {
    totals[static_cast<int>(frame.responseAt(i))] += frame.weightAt(i);
    total += frame.weightAt(i);
  }
  double deviance = 0;
  for (const double own : totals) {
    if (own > 0) deviance -= 2 * own * std::log(intercept ? own / total : 1.0 / levels);
  }
  return deviance;
}

Matrix mapOf(const Estimate& basis, int levels) {
  const Matrix each =
      product(unshifting(basis.design, basis.solution), basis.solution.inverse.cast<double>());
  Matrix map = Matrix::Zero(each.rows() * (levels - 1), each.cols() * (levels - 1));
  for (int j = 0; j < levels - 1; ++j) {
    map.block(j * each.rows(), j * each.cols(), each.rows(), each.cols()) = each;
  }
  return map;
}

Message separationWarning(const Design& design, const Frame& frame,
                          const std::vector<std::string>& levels) {
  const Outcomes outcomes{static_cast<int>(levels.size())};
  std::vector<std::string> names;
  for (int k = 0; const int rows : separationOf(design, frame, outcomes).ruledOut) {
    if (rows > 0) names.push_back(levels[k]);
    ++k;
  }
  return {"separation",
          concat({"Separation: ", whatPredicts(design, frame, outcomes),
                  " with certainty that some rows are not ", listedInQuotes(names, "or"),
                  ". The fit keeps improving as coefficients grow without limit, so there are no ",
                  "estimates. Merge rare levels, remove a term, or add data."})};
}

/// A row's fitted value is the probability that it is not of the reference level.
RowValues rowValuesOf(const MultinomialMaximum& maximum, const Frame& frame) {
  RowValues values{std::vector<double>(frame.rows.size(), NAN)};
  if (maximum.solution) {
    visitProbabilities(maximum.basis, frame, maximum.solution->coefficients,
                       [&](int start, const Block<double>& /*rows*/, Block<double>& shares) {
                         for (int i = 0; i < shares.rows(); ++i) {
                           values.fitted[start + i] = 1 - shares.at(i, 0);
                         }
                       });
  }
  for (int i = 0; const double fitted : values.fitted) {
    values.residuals.push_back(std::min(frame.responseAt(i++), 1.0) - fitted);
  }
  return values;
}

}  // namespace

void adoptLevels(Fit& fit, std::shared_ptr<const MultinomialParticulars> own) {
  fit.estimate.function = std::make_shared<NoMean>();
  fit.offers.push_back(Offer::levels);
  fit.particulars = std::move(own);
}

MultinomialMaximum maximiseMultinomial(const Design& design, const Frame& frame, int levels) {
  MultinomialMaximum maximum{{.design = design, .solution = regress(design, frame)}};
  const int rank = maximum.basis.solution.rank();
  if (rank == 0) {
    maximum.deviance = nullDevianceOf(frame, levels, false);
    return maximum;
  }
  VectorOf<Extended> start(rank * (levels - 1));
  if (Frame few = frame; thinForStart(few, start.size())) {
    Ascent rough(multinomialLikelihood(maximum.basis, few, levels), start);
    rough.climb(usualSteps);
    if (rough.finite) start = rough.at;
  }
  Ascent ascent(multinomialLikelihood(maximum.basis, frame, levels), start);
  ascent.climb(usualSteps);
  if (!ascent.finite && separationOf(design, frame, {levels}).isIn(frame)) return maximum;
  ascent.finish();
  maximum.solution = std::move(ascent.local.newton);
  maximum.solution->coefficients = ascent.at;
  maximum.deviance = ascent.local.deviance;
  return maximum;
}

Model multinomialModel(const Table& table, const std::string& formula, const FitOptions& options) {
  auto [sample, names, trials] = levelSample(table, formula, options);
  const Frame frame = weightedPart(sample.frame);
  const int n = frame.rows.size();
  const auto levels = static_cast<int>(names.size());
  checkSize(sample.design, n);
  checkLimits(sample.design, n, levels);
  auto own = std::make_shared<MultinomialParticulars>();
  own->maximum = maximiseMultinomial(sample.design, frame, levels);
  const auto& [basis, solution, deviance] = own->maximum;
  const Design& design = basis.design;
  if (basis.solution.rank() == 0) refuseZeroDesign();
  own->map = solution ? mapOf(basis, levels) : Matrix(design.size() * (levels - 1), 0);

  Fit fit{.estimate = {.design = design,
                       .solution = basis.solution,
                       .n = n,
                       .dfResidual = (n - basis.solution.rank()) * (levels - 1),
                       .dfTests = INFINITY,
                       .sigma = 1,
                       .level = options.level,
                       .link = Link::logit,
                       .hasValueIntervals = false,
                       .parameters = parametersOf(design, std::span(names).subspan(1), own->map,
                                                  solution.value_or(Solution()), 1)},
          .warnings = rankWarnings(design, basis.solution),
          .offers = {Offer::rows, Offer::coefficients},
          .rows = rowValuesOf(own->maximum, sample.frame)};
  summarise(fit,
            {deviance, nullDevianceOf(frame, levels, design.intercept),
             basis.solution.rank() * (levels - 1), design.intercept * (levels - 1), -deviance / 2});
  if (solution) {
    fit.offers.insert(fit.offers.end(),
                      {Offer::covariance, Offer::deviance, Offer::ratios, Offer::classification});
  } else {
    fit.offers.push_back(Offer::separation);
    fit.warnings.push_back(separationWarning(design, frame, names));
  }
  own->levels = std::move(names);
  adoptLevels(fit, std::move(own));
  return {std::move(fit), std::move(sample), table, options};
}

}  // namespace regression
