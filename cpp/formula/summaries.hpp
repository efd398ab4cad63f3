#pragma once

// The parts of a formula that are numbers and not columns: summaries of the rows, and arguments
// such as a degree or a list of knots.

#include <string>
#include <vector>

#include "formula/evaluate.hpp"
#include "table/rows.hpp"

namespace regression {

/// The expression with mean(), sd() and their kin, and the constants of scale(), replaced by their
/// values over `rows`. New data is then transformed as the training data was.
[[nodiscard]] Expression frozen(Expression expression, Columns columns, const Rows& rows);

[[nodiscard]] std::vector<std::string> summaryNames();

/// The finite value of a frozen expression that uses no column.
[[nodiscard]] double constantOf(const Expression& expression);

[[nodiscard]] int wholeNumberOf(const Expression& expression, int least, int most);

/// The values of c(…), quantile(x, …), range(x), a:b or a single constant, once frozen.
[[nodiscard]] std::vector<double> constantsOf(const Expression& expression, Columns columns,
                                              const Rows& rows);

}  // namespace regression
