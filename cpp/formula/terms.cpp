#include "formula/terms.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "formula/names.hpp"
#include "formula/tokens.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

/// Bounds on the work of expanding, which may pass the limit on coefficients before a minus sign.
constexpr std::size_t mostTermsOnTheWay = 5000;
constexpr std::size_t mostSteps = 1'000'000;

Term unionOf(const Term& a, const Term& b) {
  Term both;
  std::ranges::set_union(a, b, std::back_inserter(both));
  return both;
}

/// Distinct terms, in order of arrival.
class TermList {
 public:
  [[nodiscard]] auto begin() const { return terms_.begin(); }
  [[nodiscard]] auto end() const { return terms_.end(); }
  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }

  void add(const Term& term) {
    if (seen_.insert(term).second) terms_.push_back(term);
    if (terms_.size() > mostTermsOnTheWay) refuseCoefficientCount("The formula has too many terms");
  }
  void remove(const Term& term) {
    if (seen_.erase(term) > 0) std::erase(terms_, term);
  }
  /// One term of all their variables.
  [[nodiscard]] TermList merged() const {
    Term all;
    for (const auto& term : terms_) all = unionOf(all, term);
    TermList list;
    list.add(all);
    return list;
  }

 private:
  std::vector<Term> terms_;
  std::set<Term> seen_;
};

class Expander {
 public:
  Expander(std::string_view source, const Table& table, Terms& result)
      : source_(source), table_(table), result_(result) {}

  /// `adding` is false under an odd number of minus signs.
  TermList expand(const Expression& expression, bool adding) {
    const auto& operands = expression.operands;
    if (expression.kind == Kind::group) return expand(operands[0], adding);
    if (expression.kind == Kind::dot) return otherColumns(expression.span);
    if (expression.kind == Kind::number) return intercept(expression, adding);
    if (expression.kind == Kind::prefix && expression.text != "!") {
      const bool plus = expression.text == "+";
      TermList inner = expand(operands[0], adding == plus);
      return plus ? inner : TermList();
    }
    if (expression.isChainOf({"+", "-"})) return sum(expression, adding);
    if (expression.isChainOf({"*", "/", ":", "%in%"})) return product(expression, adding);
    if (expression.isChainOf({"^"})) return power(expression, adding);
    if (expression.isChainOf({"|"}) && namesIn(operands[0]).empty()) {
      refuse("syntax", "Random effects are not supported. Add the group as a category.",
             expression.span);
    }
    TermList single;
    single.add({indexOf(expression)});
    return single;
  }

  int indexOf(const Expression& variable) {
    if (namesIn(variable).empty()) {
      const bool isColumn = variable.kind == Kind::text && table_.find(variable.text);
      refuse("syntax",
             concat({inQuotes(displayText(variable)), " uses no column.",
                     isColumn ? " Write a column's name without quotation marks." : ""}),
             variable.span,
             isColumn
                 ? std::optional(replacedAt(source_, variable.span, formulaName(variable.text)))
                 : std::nullopt);
    }
    const auto [entry, isNew] = indices_.try_emplace(deparse(variable), result_.variables.size());
    if (isNew) result_.variables.push_back(variable);
    return entry->second;
  }

 private:
  TermList otherColumns(Span span) {
    result_.usesDot = true;
    const auto inResponse = namesIn(result_.response);
    TermList list;
    for (const auto& column : table_.columns()) {
      if (column.kind() == ColumnKind::label || std::ranges::contains(inResponse, column.name())) {
        continue;
      }
      list.add({indexOf({.kind = Kind::name, .text = column.name(), .span = span})});
    }
    spend(list.terms().size());
    return list;
  }

  TermList intercept(const Expression& number, bool adding) {
    if (number.value != 0 && number.value != 1) {
      refuse("syntax",
             concat({"The number ", number.text, " cannot be a term: the intercept is fitted for ",
                     "you, and 0 or -1 removes it. Put arithmetic inside I(), as in I(x - 5)."}),
             number.span);
    }
    result_.intercept = (number.value == 1) == adding;
    return {};
  }

  TermList sum(const Expression& chain, bool adding) {
    TermList list;
    for (std::size_t i = 0; i < chain.operands.size(); ++i) {
      const bool plus = chain.labels[i] != "-";
      for (const auto& term : expand(chain.operands[i], adding == plus)) {
        plus ? list.add(term) : list.remove(term);
      }
    }
    return list;
  }

  TermList product(const Expression& chain, bool adding) {
    if (std::ranges::contains(chain.operands, Kind::number, &Expression::kind)) {
      refuseArithmetic(chain);
    }
    TermList left = expand(chain.operands[0], adding);
    for (std::size_t i = 1; i < chain.operands.size(); ++i) {
      const std::string& symbol = chain.labels[i];
      const TermList right = expand(chain.operands[i], adding);
      TermList crossed = symbol == "/"      ? interactions(left.merged(), right)
                         : symbol == "%in%" ? interactions(left, right.merged())
                                            : interactions(left, right);
      if (symbol == ":" || symbol == "%in%") left = {};
      if (symbol == "*") {
        for (const auto& term : right) left.add(term);
      }
      for (const auto& term : crossed) left.add(term);
    }
    return left;
  }

  TermList power(const Expression& chain, bool adding) {
    const Expression& exponent = chain.operands[1];
    if (exponent.kind != Kind::number || exponent.value < 1 ||
        exponent.value != std::floor(exponent.value)) {
      refuseArithmetic(chain);
    }
    const TermList base = expand(chain.operands[0], adding);
    if (base.terms().size() == 1 && exponent.value > 1 && adding) warnOfLostPower(chain);
    TermList list = base;
    const double order = std::min(exponent.value, static_cast<double>(base.terms().size()) + 1);
    for (int k = 1; k < order; ++k) list = interactions(base, list);
    return list;
  }

  TermList interactions(const TermList& left, const TermList& right) {
    TermList list;
    for (const auto& a : left) {
      for (const auto& b : right) {
        spend(1 + (a.size() + b.size()) / 8);
        list.add(unionOf(a, b));
      }
    }
    return list;
  }

  void spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > mostSteps) refuseCoefficientCount("The formula has too many terms");
  }

  [[nodiscard]] static std::string asArithmetic(const Expression& chain) {
    return concat({"I(", deparse(chain), ")"});
  }

  [[noreturn]] void refuseArithmetic(const Expression& chain) const {
    refuse("syntax",
           concat({"In a formula, ", chain.labels[1], " combines terms. For arithmetic, write ",
                   asArithmetic(chain), "."}),
           chain.span, replacedAt(source_, chain.span, asArithmetic(chain)));
  }

  void warnOfLostPower(const Expression& chain) {
    constexpr std::size_t mostWarnings = 10;
    if (result_.warnings.size() >= mostWarnings) return;
    result_.warnings.push_back(
        {"powerIgnored",
         concat({"No ", chain.operands[1].value == 2 ? "square" : "power", " was fitted: in a ",
                 "formula ", deparse(chain), " is just ", deparse(chain.operands[0]),
                 ", as in R. To fit it, write ", asArithmetic(chain), "."}),
         chain.span, replacedAt(source_, chain.span, asArithmetic(chain))});
  }

  std::string_view source_;
  const Table& table_;
  Terms& result_;
  std::map<std::string, int> indices_;
  std::size_t steps_ = 0;
};

}  // namespace

Terms termsOf(std::string_view formula, const Table& table) {
  auto [response, predictors] = readFormula(formula, table);
  Terms result{.response = std::move(response)};
  Expander expander(formula, table, result);
  const Term responseTerm{expander.indexOf(result.response)};
  const auto isOffset = [&](int variable) { return result.variables[variable].isCall("offset"); };

  for (const Term& term : expander.expand(predictors, true)) {
    if (term == responseTerm) {
      result.warnings.push_back({"responseAsPredictor",
                                 concat({inQuotes(displayText(result.response)),
                                         " is the response, so it was left out as a predictor."})});
    } else if (std::ranges::none_of(term, isOffset)) {
      const auto place = std::ranges::upper_bound(result.terms, term.size(), {}, &Term::size);
      result.terms.insert(place, term);
    } else if (term.size() == 1) {
      result.offsets.push_back(result.variables[term[0]]);
    } else {
      refuse("syntax", "An offset cannot be part of an interaction. Add it with +.",
             predictors.span);
    }
  }
  if (result.terms.size() > mostCoefficients) {
    refuseCoefficientCount("The formula has " + counted(result.terms.size(), "term"));
  }
  return result;
}

void refuseCoefficientCount(std::string_view cause) {
  refuse("limit", concat({cause, ", which takes the model past the limit of ",
                          counted(mostCoefficients, "coefficient"), "."}));
}

}  // namespace regression
