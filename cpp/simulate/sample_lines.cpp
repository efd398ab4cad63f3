#include "simulate/sample_lines.hpp"

#include <algorithm>
#include <cmath>

#include "inference/prediction.hpp"
#include "messages/wording.hpp"
#include "models/orthonormal.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

constexpr int linePoints = 41;
constexpr int mostLines = 200;

/// Some values of one predictor, with the others at their typical ones.
class Slice {
 public:
  Slice(const Model& model, int focus, const std::vector<double>& x) {
    const Design& design = model.design();
    std::vector<Column> columns = typicalColumns(design, model.profiles());
    columns[focus] = columnOf(design.predictors[focus], x);
    const Frame frame = frameOf(design, columns, Rows(static_cast<int>(x.size())));
    fitted_ = fittedOn(model.estimate(), frame);
    q_ = orthonormalOf(model.estimate(), frame).design;
  }

  /// Of the fit that has moved by these effects.
  [[nodiscard]] std::vector<double> heights(const Vector& effects) const {
    std::vector<double> values = fitted_;
    const Vector moves = times(q_, effects);
    for (int i = 0; i < moves.size(); ++i) values[i] += moves[i];
    return values;
  }

 private:
  std::vector<double> fitted_;
  Matrix q_;
};

int focusOf(const Model& model, const std::string& name) {
  const auto& predictors = model.design().predictors;
  for (int p = 0; p < std::ssize(predictors); ++p) {
    if (predictors[p].name == name && model.profiles()[p].shape != Shape::levels) return p;
  }
  refuse("unknownColumn", concat({inQuotes(name), " is not a numeric predictor in this model."}));
}

void addRows(SampleLines& lines, const Model& model, const KnownTruth& known, int focus,
             const Vector& values) {
  const ErrorModel& errors = known.errors;
  const double stray = errors.outliers > 0 ? outlierSize : 0;
  const double below = quantileOf(errors.law, 0.003) - stray;
  const double above = quantileOf(errors.law, 0.997) + stray;
  const Vector straight = times(known.q, known.effects);
  lines.rowX = numbersAt(model.predictors()[focus], model.rows());
  lines.rowY = Slice(model, focus, lines.rowX).heights(known.effects);
  lines.low = lines.high = lines.rowY[0];
  for (int i = 0; i < values.size(); ++i) {
    const double base = lines.rowY[i] - straight[i];
    lines.rowY[i] = base + values[i];
    lines.low = std::min(lines.low, base + known.gaps[i] + below * known.sizes[i]);
    lines.high = std::max(lines.high, base + known.gaps[i] + above * known.sizes[i]);
  }
}

}  // namespace

std::optional<SampleLines> linesOf(const Model& model, const KnownTruth& known,
                                   const std::optional<std::string>& along, int count, int shown) {
  const int focus = along ? focusOf(model, *along) : firstNumericPredictor(model);
  if (focus < 0) return std::nullopt;
  const Predictor& predictor = model.design().predictors[focus];
  SampleLines lines{predictor.name};
  for (int i = 0; i < linePoints; ++i) {
    lines.x.push_back(std::lerp(predictor.range.min, predictor.range.max, i / (linePoints - 1.0)));
  }
  const Slice slice(model, focus, lines.x);
  lines.truth = slice.heights(known.effects);
  const auto [bent, centre, spread, size] = known.bending;
  for (int i = 0; bent == focus && i < linePoints; ++i) {
    lines.truth[i] += size * bend((lines.x[i] - centre) / spread);
  }
  for (int s = 1; s <= std::min(count, mostLines); ++s) {
    lines.fits.push_back(slice.heights(known.effectsOf(known.draw(s))));
  }
  const Vector values = known.draw(shown);
  lines.shownFit = slice.heights(known.effectsOf(values));
  addRows(lines, model, known, focus, values);
  return lines;
}

}  // namespace regression
