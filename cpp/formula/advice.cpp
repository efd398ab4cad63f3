#include "formula/advice.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "formula/expression.hpp"
#include "formula/tokens.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

/// The source with backticks round each awkward column name that lacks them.
std::optional<Advice> withBackticks(std::string_view source, const Table& table) {
  std::vector<std::string> awkward = table.names();
  std::erase_if(awkward, [&](auto& name) { return name.empty() || !source.contains(name); });
  std::erase_if(awkward, isPlainName);
  std::ranges::sort(awkward, std::greater{}, &std::string::size);

  std::string mended;
  std::string example;
  bool inBackticks = false;
  while (!source.empty() && !awkward.empty()) {
    const auto name = std::ranges::find_if(awkward, [&](auto& n) { return source.starts_with(n); });
    if (!inBackticks && name != awkward.end()) {
      mended += example = formulaName(*name);
      source.remove_prefix(name->size());
    } else {
      inBackticks ^= source[0] == '`';
      mended += source[0];
      source.remove_prefix(1);
    }
  }
  if (example.empty()) return std::nullopt;
  return Advice{concat({"A name with spaces or symbols goes in backticks: ", example, "."}),
                mended};
}

/// Reads a textbook equation token by token, since "3x" and "b₁x" are not R.
class Equation {
 public:
  Equation(std::string_view source, const Table& table, bool guessVariables)
      : source_(source), table_(table), guessVariables_(guessVariables) {}

  /// The terms of one side, without coefficients. Nothing if a word is neither.
  std::optional<std::vector<std::string>> terms(std::span<const Token> side) {
    std::vector<std::string> found;
    std::vector<std::string> factors;
    const auto endTerm = [&] {
      if (!factors.empty()) found.push_back(joined(factors, ":"));
      factors.clear();
    };
    for (std::size_t i = 0; i < side.size(); ++i) {
      const Token& token = side[i];
      if (token.is("+") || token.is("-")) endTerm();
      if (token.is("/")) return std::nullopt;
      if (token.kind != Token::Kind::name && token.kind != Token::Kind::quotedName) continue;
      auto variable = variableIn(token.text);
      if (!variable && isCoefficient(token.text) && token.text != "ln") continue;
      if (!variable) variable = callAt(side, i);
      if (!variable) return std::nullopt;
      if (i + 2 < side.size() && side[i + 1].is("^")) {
        if (side[i + 2].kind != Token::Kind::number) return std::nullopt;
        variable = concat({"I(", *variable, "^", side[i + 2].text, ")"});
      }
      factors.push_back(*variable);
    }
    endTerm();
    return found;
  }

 private:
  /// A letter or a Greek letter's name, with any subscript: a, b1, β₀, beta_2, ε.
  static bool isCoefficient(std::string_view word) {
    for (const std::string_view name :
         {"alpha", "beta", "epsilon", "error", "intercept", "slope"}) {
      if (word.starts_with(name)) word.remove_prefix(name.size() - 1);
    }
    if (word.empty()) return false;
    word.remove_prefix((word[0] & 0x80) != 0 ? std::min<std::size_t>(2, word.size()) : 1);
    return word.find_first_not_of("_0123456789₀₁₂₃₄₅₆₇₈₉") == std::string_view::npos;
  }

  [[nodiscard]] bool isVariable(std::string_view word) const {
    const bool looksSo = isCoefficient(word) && std::string_view("xXyY").contains(word[0]);
    return table_.find(word) != nullptr || (guessVariables_ && looksSo);
  }

  /// The variable in "x", "bx", "b1x2" or "x²".
  [[nodiscard]] std::optional<std::string> variableIn(std::string_view word) const {
    for (std::size_t split = 0; split < std::min<std::size_t>(word.size(), 12); ++split) {
      if (split > 0 && !isCoefficient(word.substr(0, split))) continue;
      if (isVariable(word.substr(split))) return formulaName(word.substr(split));
    }
    if (!word.ends_with("²")) return std::nullopt;
    const auto base = variableIn(word.substr(0, word.size() - 2));
    return base ? std::optional(concat({"I(", *base, "^2)"})) : std::nullopt;
  }

  /// The call that starts at `i`, which moves to its closing bracket.
  std::optional<std::string> callAt(std::span<const Token> side, std::size_t& i) const {
    const Token& function = side[i];
    if (i + 1 == side.size() || !side[i + 1].is("(")) return std::nullopt;
    for (int depth = 0; ++i < side.size();) {
      depth += side[i].is("(") - side[i].is(")");
      if (depth > 0) continue;
      return (function.text == "ln" ? "log" : function.text) +
             textAt(source_, {function.span.end, side[i].span.end});
    }
    return std::nullopt;
  }

  std::string_view source_;
  const Table& table_;
  bool guessVariables_;
};

std::optional<Advice> fromEquation(std::string_view source, const Table& table) {
  constexpr std::size_t longestEquation = 2000;
  std::vector<Token> tokens;
  try {
    if (source.size() <= longestEquation) tokens = tokensOf(source);
  } catch (const Refusal&) {
    return std::nullopt;
  }
  const auto sign = std::ranges::find_if(tokens, [](auto& t) { return t.is("=") || t.is("~"); });
  if (sign == tokens.end()) return std::nullopt;
  // With a ~, only a product shows that an unknown letter is a coefficient and not a slip.
  if (sign->is("~") && std::none_of(sign, tokens.end(), [](auto& t) { return t.is("*"); })) {
    return std::nullopt;
  }
  for (const bool guessVariables : {false, sign->is("=")}) {
    Equation equation(source, table, guessVariables);
    const auto left = equation.terms({tokens.begin(), sign});
    const auto right = equation.terms({sign + 1, tokens.end()});
    if (!left || left->size() != 1 || !right || right->empty()) continue;
    std::string formula = concat({left->front(), " ~ ", joined(*right, " + ")});
    return Advice{concat({"A formula names only the variables, with ~ in place of =. The intercept "
                          "and the slopes are fitted for you: write ",
                          formula, guessVariables ? ", with the names of your columns." : "."}),
                  formula, !guessVariables};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Advice> adviceFor(std::string_view source, const Table& table) {
  std::vector<Advice> advice;
  const auto quoted = withBackticks(source, table);
  if (quoted) advice.push_back(*quoted);
  if (auto equation = fromEquation(quoted ? quoted->source : source, table)) {
    advice.push_back(*equation);
  }
  return advice;
}

}  // namespace regression
