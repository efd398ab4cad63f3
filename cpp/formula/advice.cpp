#include "formula/advice.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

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

  std::string mended;
  std::string example;
  bool inBackticks = false;
  while (!source.empty() && !awkward.empty()) {
    const auto matched = [&](const std::string& n) { return source.starts_with(n) ? n.size() : 0; };
    const auto name = std::ranges::max_element(awkward, {}, matched);
    if (!inBackticks && matched(*name) > 0) {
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

  /// The variable in "x", "bx", "b1x2" or "x²", or the y of "ŷ".
  [[nodiscard]] std::optional<std::string> variableIn(std::string_view word) const {
    for (std::size_t split = 0; split < std::min<std::size_t>(word.size(), 12); ++split) {
      if (split > 0 && !isCoefficient(word.substr(0, split))) continue;
      if (isVariable(word.substr(split))) return formulaName(word.substr(split));
    }
    if (word == "ŷ" || word == "y\u0302") return variableIn("y");
    const auto power = superscriptPower(word);
    const auto base = power ? variableIn(power->base) : std::nullopt;
    return base ? std::optional(concat({"I(", *base, "^", power->exponent, ")"})) : std::nullopt;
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

/// The first argument of a pasted call of R's lm().
std::optional<Advice> withoutCall(std::string_view source) {
  const std::size_t call = source.find("lm(");
  if (call == std::string_view::npos || call > source.find('~')) return std::nullopt;
  source.remove_prefix(call + 3);
  std::size_t end = 0;
  for (int depth = 0; end < source.size(); ++end) {
    depth += (source[end] == '(') - (source[end] == ')');
    if (depth < 0 || (depth == 0 && source[end] == ',')) break;
  }
  const std::string formula(source.substr(0, end));
  return Advice{concat({"Write the formula alone, without lm(): ", formula, "."}), formula};
}

/// Whether unknown words after a ~ are coefficients and not slips: a * x, 3x, or a + bx.
bool showsCoefficients(std::span<const Token> side, const Table& table) {
  int unknown = 0;
  for (std::size_t i = 1; i < side.size(); ++i) {
    const bool isName = side[i].kind == Token::Kind::name;
    if (side[i].is("*") || (isName && side[i - 1].kind == Token::Kind::number)) return true;
    unknown += isName && !side[i + 1].is("(") && !table.find(side[i].text);
  }
  return unknown > 1;
}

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
  if (sign->is("~") && !showsCoefficients({sign, tokens.end()}, table)) return std::nullopt;
  for (const bool guessVariables : {false, sign->is("=")}) {
    Equation equation(source, table, guessVariables);
    const auto left = equation.terms({tokens.begin(), sign});
    const auto right = equation.terms({sign + 1, tokens.end()});
    if (!left || left->size() != 1 || !right || right->empty()) continue;
    std::string formula = concat({left->front(), " ~ ", joined(*right, " + ")});
    return Advice{
        concat({"A formula names only the variables", sign->is("=") ? ", with ~ in place of =" : "",
                ". The intercept and the slopes are fitted for you: write ", formula,
                guessVariables ? ", with the names of your columns." : "."}),
        formula, !guessVariables};
  }
  return std::nullopt;
}

}  // namespace

std::optional<SuperscriptPower> superscriptPower(std::string_view word) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  for (const auto& [mark, exponent] : {Spelling{"²", "2"}, {"³", "3"}, {"⁴", "4"}}) {
    if (word.ends_with(mark))
      return SuperscriptPower{word.substr(0, word.size() - mark.size()), exponent};
  }
  return std::nullopt;
}

std::vector<Advice> adviceFor(std::string_view source, const Table& table) {
  std::vector<Advice> advice;
  const auto quoted = withBackticks(source, table);
  if (quoted) advice.push_back(*quoted);
  if (auto inner = withoutCall(source)) advice.push_back(*inner);
  if (auto equation = fromEquation(quoted ? quoted->source : source, table)) {
    advice.push_back(*equation);
  }
  return advice;
}

}  // namespace regression
