#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formula/sample.hpp"
#include "models/estimate.hpp"
#include "models/options.hpp"
#include "models/profile.hpp"

namespace regression {

// Defined in models/offers.hpp and models/statistics.hpp.
enum class Offer;
enum class StatisticKey;

/// As from R's summary.lm(). With an offset, R² and F describe the response less the offset.
struct Summary {
  int n = 0;
  int dfModel = 0;
  int dfResidual = 0;
  std::optional<double> sigma;
  std::optional<double> rSquared;
  std::optional<double> adjRSquared;
  bool uncentred = false;   ///< without an intercept, R² measures variation about zero
  std::optional<double> r;  ///< the signed correlation, for a line with an intercept
  std::optional<double> fStatistic;
  std::optional<double> fPValue;
  std::optional<double> logLik;
  std::optional<double> aic;
  std::optional<double> bic;
};

struct SumsOfSquares {
  double regression = 0;
  double residual = 0;
  double total = 0;
};

struct Statistic {
  StatisticKey key{};
  std::optional<double> value;
};

/// For each fitted row, where a method has worked it out. What is empty comes from the estimate.
struct RowValues {
  std::vector<double> fitted;  ///< given together with `residuals`
  std::vector<double> residuals;
  std::vector<double> leverages;
  /// Residuals that are independent, with variance 1, if the model holds.
  std::vector<double> normalized;
  std::vector<double> weights;  ///< that the method gave, as a robust fit does
};

/// What else a method keeps, for the queries that only it answers.
class Particulars {
 public:
  virtual ~Particulars() = default;
};

/// What a method makes of a sample.
struct Fit {
  Estimate estimate;
  Summary summary;
  SumsOfSquares sumsOfSquares;
  std::vector<Message> warnings;
  std::vector<Offer> offers;
  std::vector<Statistic> statistics;
  RowValues rows;
  std::shared_ptr<const Particulars> particulars;
};

/// What a model that has lost its rows keeps of them.
struct RowDigest {
  std::vector<Profile> profiles;
  double greatestLeverage = 0;
};

/// A fit and its rows. What needs a pass over the rows is computed when first asked for.
class Model {
 public:
  /// The sample's warnings join the fit's.
  Model(Fit fit, Sample sample, Table table, FitOptions options);
  /// A model with no rows.
  Model(Fit fit, std::string formula, FitOptions options, RowDigest digest);

  [[nodiscard]] const Fit& fit() const { return fit_; }
  [[nodiscard]] const Estimate& estimate() const { return fit_.estimate; }
  [[nodiscard]] const Design& design() const { return fit_.estimate.design; }
  [[nodiscard]] const Frame& frame() const { return sample_.frame; }
  [[nodiscard]] const Rows& rows() const { return sample_.frame.rows; }
  [[nodiscard]] const Rows& droppedRows() const { return sample_.droppedRows; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const std::string& formula() const { return sample_.formula; }
  [[nodiscard]] const FitOptions& options() const { return options_; }
  /// The data behind `design().predictors`.
  [[nodiscard]] const std::vector<Column>& predictors() const { return sample_.predictors; }

  [[nodiscard]] bool offers(Offer offer) const;
  /// Refuses unless it offers that.
  void require(Offer offer) const;
  /// The method's particulars, or a refusal if they are another method's.
  template <class Kind>
  [[nodiscard]] const Kind& particulars() const {
    const auto* own = dynamic_cast<const Kind*>(fit_.particulars.get());
    if (own == nullptr) refuseQuery();
    return *own;
  }

  [[nodiscard]] const std::vector<double>& fitted() const;
  [[nodiscard]] const std::vector<double>& residuals() const;
  /// hᵢ, the diagonal of the hat matrix, which is never formed. O(np²).
  [[nodiscard]] const std::vector<double>& leverages() const;
  /// One for each predictor.
  [[nodiscard]] const std::vector<Profile>& profiles() const;
  /// The greatest ‖q‖² among the fitted rows, which marks the edge of their cloud.
  [[nodiscard]] double greatestLeverage() const;

 private:
  [[noreturn]] void refuseQuery() const;
  /// Fills in the fitted values and residuals if they are lacking, and at depth the leverages.
  void projectRows(Projecting depth) const;

  Fit fit_;
  Sample sample_;
  Table table_;
  FitOptions options_;
  mutable std::vector<double> fitted_;
  mutable std::vector<double> residuals_;
  mutable std::vector<double> leverages_;
  mutable std::vector<Profile> profiles_;
  mutable std::optional<double> greatestLeverage_;
};

/// Such a row settles a coefficient alone, and nothing can be said of leaving it out.
[[nodiscard]] inline bool isUnitLeverage(double leverage) { return leverage > 1 - 1e-10; }

[[nodiscard]] Model fitModel(const Table& table, const std::string& formula,
                             const FitOptions& options);

/// Refuses a confidence level outside (0, 1).
double checkedLevel(double level);

}  // namespace regression
