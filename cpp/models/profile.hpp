#pragma once

// How the model sees each predictor, and the values at which to show or hold it.

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formula/design.hpp"
#include "formula/frame.hpp"

namespace regression {

/// How the fitted value follows a predictor when the others are held: by level, along a line, along
/// a line in its logarithm, in jumps as with I(x > 5), in some other way, or only by an offset.
BOOST_DEFINE_ENUM_CLASS(Shape, levels, line, logLine, steps, curve, offset)

/// A predictor's value, as a number or as the position of a level in `Predictor::levels`.
struct Choice {
  double value = 0;
  std::string label;  ///< of a level or a step
};

struct Profile {
  Shape shape = Shape::line;
  double typical = 0;  ///< the mean, or the commonest level
  /// Every level or step, the reference first. For a number that needs them, its quartiles or its
  /// few distinct values.
  std::vector<Choice> choices;
  std::vector<int> moderators;  ///< the predictors that share a term with it
  std::optional<int> variable;  ///< the variable that it enters by, if it is one of its own
};

[[nodiscard]] std::vector<Profile> profilesOf(const Design& design, Columns predictors,
                                              const Frame& frame);

/// A column that gives a predictor these values.
[[nodiscard]] Column columnOf(const Predictor& predictor, std::vector<double> values);

/// One cell for each predictor, at its typical value.
[[nodiscard]] std::vector<Column> typicalColumns(const Design& design,
                                                 const std::vector<Profile>& profiles);

/// The position of each row's level among a profile's choices.
[[nodiscard]] std::vector<int> choicesAt(const Profile& profile, const Column& column,
                                         const Rows& rows);

/// A predictor's value, for the user.
struct Setting {
  std::string name;
  std::optional<double> value;  ///< of a number
  std::string text;             ///< of a level or a date
  bool outside = false;         ///< beyond the range of the data
};

[[nodiscard]] Setting settingOf(const Design& design, int predictor, const Profile& profile,
                                double value);

}  // namespace regression
