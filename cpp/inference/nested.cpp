#include "inference/nested.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "formula/terms.hpp"
#include "messages/wording.hpp"
#include "models/offers.hpp"
#include "models/regress.hpp"
#include "numeric/cross_products.hpp"
#include "numeric/dense.hpp"
#include "numeric/distributions.hpp"

namespace regression {
namespace {

/// The cross-products of the model's whitened columns, those of the smaller fit, and that fit's
/// values on the model's scale.
Matrix jointProducts(const Model& model, const Estimate& small, const Frame& smallFrame) {
  const Estimate& full = model.estimate();
  const int p = full.solution.rank();
  const int r = small.solution.rank();
  const double ratio = small.unscaled(1) / full.unscaled(1);
  const double shift =
      small.solution.shift[small.design.size()] * ratio - full.solution.shift[full.design.size()];
  Block<double> joint(p + r + 1);
  CrossProducts sums(p + r + 1);
  project(full, model.frame(), Projecting::leverages, [&](int start, const Projected& own) {
    std::vector<int> rows(own.rows());
    for (int i = 0; i < own.rows(); ++i) rows[i] = model.rows()[start + i];
    Frame part = smallFrame;
    part.rows = Rows(std::move(rows));
    project(small, part, Projecting::leverages, [&](int /*start*/, const Projected& other) {
      joint.setRows(own.rows());
      for (int i = 0; i < own.rows(); ++i) {
        const double root = std::sqrt(part.weightAt(i));
        const auto set = [&](int k, double value) { joint.column(k)[i / 2][i % 2] = root * value; };
        for (int k = 0; k < p; ++k) set(k, own.whitened.at(i, k));
        for (int k = 0; k < r; ++k) set(p + k, other.whitened.at(i, k));
        const double offset = part.offsetAt(i) - model.frame().offsetAt(start + i);
        set(p + r, other.fitted(i) * ratio + shift + offset / full.unscaled(1));
      }
      joint.clearPadding();
      sums.add(joint);
    });
  });
  return sums.total().cast<double>();
}

/// The terms that the smaller design lacks, if it is otherwise the same, column for column.
std::optional<std::vector<std::string>> lackedTerms(const Design& full, const Design& small) {
  const auto kept = termLabelsOf(small);
  const auto all = termLabelsOf(full);
  auto own = small.columns.begin();
  for (const DesignColumn& column : full.columns) {
    if (column.term >= 0 && !std::ranges::contains(kept, all[column.term])) continue;
    if (own == small.columns.end() || own->name != column.name ||
        (own->term < 0) != (column.term < 0) ||
        (own->term >= 0 && kept[own->term] != all[column.term]))
      return std::nullopt;
    ++own;
  }
  if (own != small.columns.end() || small.offset != full.offset) return std::nullopt;
  std::vector<std::string> lacked = all;
  std::erase_if(lacked,
                [&](const std::string& label) { return std::ranges::contains(kept, label); });
  return lacked;
}

}  // namespace

void refuseReduced(const std::string& reduced, std::string_view fault) {
  refuse("notNested", concat({inQuotes(reduced), " ", fault,
                              ", so there is no test between them. Leave terms out of the model's "
                              "own formula."}));
}

Sample reducedSample(const Model& model, const std::string& reduced) {
  const Table table = model.table().withUsedRows(model.rows());
  Terms terms = termsOf(reduced, table);
  if (unwrapped(terms.response) != unwrapped(model.estimate().link == Link::identity
                                                 ? model.design().response
                                                 : termsOf(model.formula(), table).response)) {
    refuseReduced(reduced, "has another response than the model");
  }
  Sample sample = sampleOf(table, reduced, std::move(terms),
                           {.contrasts = model.options().contrasts,
                            .response = [&](const Expression&, Columns, const Rows&) {
                              return *model.frame().response;
                            }});
  if (sample.frame.rows.size() < model.rows().size()) {
    refuseReduced(reduced, "has missing values in rows that the model uses");
  }
  sample.frame.weights = model.frame().weights;
  return sample;
}

Restriction restrictionTo(const Model& model, const std::string& reduced) {
  model.require(Offer::rows);
  Sample sample = reducedSample(model, reduced);
  if (const auto lacked = lackedTerms(model.design(), sample.design))
    return withoutTerms(model.estimate(), *lacked);
  Estimate small{.design = std::move(sample.design)};
  small.solution = regress(small.design, sample.frame);
  const Solution& full = model.estimate().solution;
  const int p = full.rank();
  const int r = small.solution.rank();
  const Matrix products = jointProducts(model, small, sample.frame);
  // The whitened columns are orthonormal already, unless the errors are correlated.
  const auto triangle = Triangle::ofCrossProducts(products.topLeftCorner(p, p));
  const bool sharesOffset = small.design.offset == model.design().offset;
  const auto coordinatesOf = [&](int k) -> VectorOf<Extended> {
    const Vector explained = triangle.forward(products.col(k).head(p));
    const bool isWithin = explained.squaredNorm() >= (1 - 1e-9) * products(k, k);
    if (!isWithin && (k < p + r || !sharesOffset)) {
      refuseReduced(reduced, "is not a special case of the model");
    }
    return triangle.backward(explained).cast<Extended>();
  };

  Subspace subspace(1e-9);
  Restriction shared;
  for (int k = 0; k < r; ++k) subspace.extend(coordinatesOf(p + k), 0, shared);
  Restriction lost;
  for (int j = 0; j < p; ++j) {
    VectorOf<Extended> axis(p);
    axis[j] = 1;
    subspace.extend(std::move(axis), 0, lost);
  }
  const Vector miss = full.effects - coordinatesOf(p + r).cast<double>();
  for (int j = 0; j < lost.df(); ++j) lost.gaps[j] = lost.directions[j].dot(miss);
  return lost;
}

void checkNestedQuery(const NestedQuery& query) {
  if (query.reduced.has_value() == query.drop.has_value()) {
    refuse("invalidOption", "Give either “reduced”, a formula, or “drop”, a list of terms.");
  }
}

int checkedDf(int df) {
  if (df == 0) {
    refuse("sameModel",
           "The smaller model can make every fit that the larger one can, so there is nothing to "
           "test. Leave out a term that is not aliased.");
  }
  return df;
}

NestedTest nestedTestOf(const Model& model, const NestedQuery& query) {
  checkNestedQuery(query);
  model.require(Offer::linear);
  const Estimate& estimate = model.estimate();
  const Restriction restriction =
      query.drop ? withoutTerms(estimate, *query.drop) : restrictionTo(model, *query.reduced);
  const int df = checkedDf(restriction.df());
  const bool hasSums = model.offers(Offer::sumsOfSquares);
  const double chiSquare = waldChiSquare(estimate, restriction);
  NestedTest nested{.df = df,
                    .isWald = estimate.sandwich || !hasSums,
                    .test = jointTestOf(estimate, chiSquare, df)};
  if (hasSums) nested.sumSq = estimate.unscaled(estimate.unscaled(restriction.sumOfSquares()));
  if (nested.test.dfDenominator) {
    nested.fStatistic = nested.test.statistic;
    nested.fPValue = nested.test.pValue;
  }
  if (!nested.isWald && model.options().method == Method::ols) {
    const double ratio = estimate.n * std::log1p(chiSquare / estimate.dfResidual);
    nested.lrStatistic = defined(ratio);
    nested.lrPValue = defined(upperChiSquare(ratio, df));
  }
  return nested;
}

}  // namespace regression
