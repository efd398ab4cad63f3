#pragma once

// Coefficients other than the least-squares ones. With X = QR, the sum of squares of any b is the
// least sum plus ‖R(b − b̂)‖², so none of this passes over all the rows.

#include <optional>
#include <string>
#include <vector>

#include "models/model.hpp"

namespace regression {

struct GuessQuery {
  std::vector<double> coefficients;
  std::optional<std::string> equation;  ///< in place of `coefficients`
};

struct Guess {
  double sse = 0;
  double excess = 0;  ///< over the least-squares minimum
  std::vector<double> coefficients;
};

[[nodiscard]] Guess guessOf(const Model& model, const GuessQuery& query);

struct SketchQuery {
  std::vector<double> coefficients;
  /// For each predictor, its value at each place. A category's is the position of a level.
  std::vector<std::vector<double>> places;
  int handles = 0;  ///< how many of the first places can be moved
  int rows = 0;     ///< how many fitted rows at most, evenly spread
};

struct Sketch {
  std::vector<double> heights;  ///< at each place
  /// For each handle, the change of coefficients that lifts it by 1 and leaves the others. It is
  /// all zero for a handle whose height follows from those before it.
  std::vector<std::vector<double>> lifts;
  std::vector<double> sizes;  ///< the greatest magnitude of each design column, where it was used
  // For each row that was taken:
  std::vector<int> positions;  ///< among the fitted rows, from 0
  std::vector<double> predicted;
  std::vector<double> sides;  ///< √w × |residual|, with the greatest w among them as 1
};

/// What it takes to draw a guess, and to move it by hand.
[[nodiscard]] Sketch sketchOf(const Model& model, const SketchQuery& query);

struct ContourQuery {
  std::vector<double> coefficients;  ///< at which the others are held
  std::vector<int> along;            ///< the positions of one or two coefficients, from 0
  std::vector<double> sums;
};

struct Contours {
  double least = 0;  ///< with the others held
  std::vector<double> centre;
  /// Two for each sum: the coordinates of its ellipse, which are NaN below `least`. Along one
  /// coefficient, they are those of the parabola up to that sum.
  std::vector<std::vector<double>> outlines;
};

[[nodiscard]] Contours contoursOf(const Model& model, const ContourQuery& query);

}  // namespace regression
