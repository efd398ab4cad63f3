#pragma once

#include "formula/frame.hpp"

namespace regression {

/// Whether it calls factor(), as.factor() or relevel().
[[nodiscard]] bool isFactorCall(const Expression& expression);

/// What is inside any such calls.
[[nodiscard]] const Expression& factorSubject(const Expression& expression);

/// The levels that `rows` have, in the order that the calls give them. `categories` is the value
/// of the subject. Refuses fewer than two.
[[nodiscard]] Factor factorOf(const Expression& expression, const Column& categories,
                              const Rows& rows);

}  // namespace regression
