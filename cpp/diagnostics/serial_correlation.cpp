#include "diagnostics/serial_correlation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnostics/auxiliary.hpp"
#include "diagnostics/time_order.hpp"
#include "messages/wording.hpp"
#include "numeric/arma.hpp"
#include "numeric/dense.hpp"
#include "numeric/distributions.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr int mostLags = 1000;

int checkedLag(const LagQuery& query, int usual, int n) {
  const int most = std::min(n - 1, mostLags);
  if (!query.lag) return std::max(1, std::min(usual, most));
  if (*query.lag >= 1 && *query.lag <= most) return *query.lag;
  refuse("invalidOption", concat({"With ", counted(n, "row"), " the lag lies between 1 and ",
                                  numberText(most), ", and not ", numberText(*query.lag), "."}));
}

std::vector<double> seriesOf(const Model& model, const LagQuery& query) {
  auto series = valuesAt(scaledResiduals(model), timeOrderOf(model, query.time));
  if (series.size() < 2) refuse("tooFewRows", "Fewer than two rows have a time.");
  return series;
}

std::vector<double> partialAutocorrelations(const std::vector<double>& acf) {
  std::vector<double> partial(acf.size());
  std::vector<double> coefficients;
  double variance = 1;
  for (std::size_t k = 0; k < acf.size(); ++k) {
    double unexplained = acf[k];
    for (std::size_t j = 0; j < k; ++j) unexplained -= coefficients[j] * acf[k - 1 - j];
    partial[k] = unexplained / variance;
    variance *= 1 - partial[k] * partial[k];
    addPartial(coefficients, partial[k]);
  }
  return partial;
}

}  // namespace

Test breuschGodfreyOf(const Model& model, const LagQuery& query) {
  const Subfit fit = inTimeOrder(model, query.time);
  if (const auto reason = whyNoResiduals(*fit)) return withheldTest(*reason);
  const Estimate& estimate = fit->estimate();
  const int lags = checkedLag(query, 1, estimate.n);
  if (lags >= estimate.dfResidual) return withheldTest("There are too few rows for so many lags.");
  const auto residuals = scaledResiduals(*fit);
  Elimination sums =
      auxiliaryRegression(*fit, DesignUse::weighted, lags + 1, [&](const AuxiliaryRow& row) {
        for (int lag = 1; lag <= lags; ++lag) {
          row.added[lag - 1] = lag <= row.position ? residuals[row.position - lag] : 0;
        }
        row.added[lags] = residuals[row.position];
      });
  const double total = sums.residualSum();
  sums.take(0, estimate.solution.rank() + lags);
  return chiSquareTest(estimate.n * (1 - sums.residualSum() / total), lags);
}

Test ljungBox(std::span<const double> autocorrelations, int n) {
  double total = 0;
  for (int lag = 1; const double r : autocorrelations) total += r * r / (n - lag++);
  return chiSquareTest(n * (n + 2.0) * total, static_cast<int>(autocorrelations.size()));
}

Test ljungBoxOf(const Model& model, const LagQuery& query) {
  if (const auto reason = whyNoResiduals(model)) return withheldTest(*reason);
  auto series = seriesOf(model, query);
  const auto n = static_cast<int>(series.size());
  const int lags = checkedLag(query, std::min(10, n / 5), n);
  return ljungBox(autocorrelations(std::move(series), lags), n);
}

std::vector<double> autocorrelations(std::vector<double> series, int lags) {
  const auto scores = standardScores(std::move(series));
  const auto n = std::ssize(scores);
  std::vector<double> acf(lags);
  for (int lag = 1; lag <= lags; ++lag) {
    acf[lag - 1] =
        dotProduct(scores.data(), scores.data() + lag, n - lag) / static_cast<double>(n - 1);
  }
  return acf;
}

Autocorrelation autocorrelationOf(const Model& model, const LagQuery& query) {
  if (model.estimate().isExact()) refuse("perfectFit", *whyNoResiduals(model));
  auto series = seriesOf(model, query);
  const auto n = static_cast<int>(series.size());
  const int lags = checkedLag(query, std::min(40, static_cast<int>(10 * std::log10(n))), n);
  const auto acf = autocorrelations(std::move(series), lags);
  return {acf, partialAutocorrelations(acf), normalQuantile(0.975) / std::sqrt(n)};
}

}  // namespace regression
