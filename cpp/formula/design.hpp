#pragma once

// The recipe that turns any rows of data into rows of the design matrix. It holds the training
// levels and constants, and no rows.

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "formula/expression.hpp"
#include "formula/terms.hpp"
#include "numeric/orthogonal_polynomial.hpp"
#include "numeric/spline.hpp"
#include "table/column.hpp"

namespace regression {

/// R's contr.treatment and contr.sum.
BOOST_DEFINE_ENUM_CLASS(Contrasts, treatment, sum)

/// A column of the data that the right-hand side uses.
struct Predictor {
  std::string name;
  ColumnKind kind = ColumnKind::number;
  bool logical = false;
  Extent range;                     ///< of a number or date, over the fitted rows
  std::vector<std::string> levels;  ///< of text, in the fitted rows
};

/// A number for each row: a column, or arithmetic on columns.
struct Source {
  Expression expression;
  int exponent = 0;  ///< it is divided by 2^exponent, so that its powers stay in range
};

/// A level for each row.
struct Factor {
  Expression expression;
  std::vector<std::string> levels;  ///< the reference first
};

/// Several functions of one source.
struct Basis {
  int source = 0;
  std::variant<OrthogonalPolynomial, Spline> functions;
};

/// A design column is a product of these.
struct Piece {
  enum class Kind {
    power,      ///< sources[owner] to the power `which`
    basis,      ///< function `which` of bases[owner]
    indicator,  ///< 1 where factors[owner] has level `which`
    contrast,   ///< the same, and −1 where it has the last level
  };

  Kind kind = Kind::power;
  int owner = 0;
  int which = 1;
};

BOOST_DEFINE_ENUM_CLASS(PartForm, value, power, indicator, contrast, polynomial, spline)

/// How one variable's share of a design column reads in an equation.
struct Part {
  PartForm form = PartForm::value;
  std::string subject;  ///< such as "log(Life Exp)", or the x of poly(x, 2)
  std::string detail;   ///< the power, the level, or the function's number
};

struct DesignColumn {
  std::string name;  ///< as in model.matrix()
  std::vector<Piece> pieces;
  std::vector<Part> parts;
  int term = -1;  ///< −1 for the intercept
};

/// One of the things that the formula's operators combine, such as log(x) or factor(cyl).
struct Variable {
  std::string name;
  std::string subject;        ///< for reading: the cyl of factor(cyl), and otherwise all of it
  Expression expression;      ///< frozen
  std::optional<int> factor;  ///< its place in `factors`
  std::vector<int> predictors;
};

struct Design {
  std::vector<Predictor> predictors;
  std::vector<Source> sources;
  std::vector<Factor> factors;
  std::vector<Basis> bases;
  std::vector<Variable> variables;
  std::vector<Term> terms;
  std::vector<DesignColumn> columns;
  bool intercept = true;
  Expression response;  ///< as written
  int responseExponent = 0;
  std::optional<Expression> offset;
  std::string offsetText;

  [[nodiscard]] int size() const { return static_cast<int>(columns.size()); }
  /// Column k is divided by 2 to this power.
  [[nodiscard]] int exponentOf(int k) const;
  /// Such as "wt:factor(cyl)".
  [[nodiscard]] std::string termLabel(int term) const;
};

}  // namespace regression
