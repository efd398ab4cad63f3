#include "formula/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formula/tokens.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

using Kind = Expression::Kind;

constexpr int deepestNesting = 64;

/// Operators that group from the left, loosest first. Signs and then ^ bind tighter.
constexpr auto precedence =
    std::to_array<std::array<std::string_view, 6>>({{"|"},
                                                    {"&"},
                                                    {"==", "!=", "<", ">", "<=", ">="},
                                                    {"+", "-"},
                                                    {"*", "/"},
                                                    {"%in%", "%%", "%/%"},
                                                    {":"}});
constexpr std::size_t comparisonLevel = 2;

class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source), tokens_(tokensOf(source)) {}

  FormulaSyntax formula() {
    if (peek().kind == Token::Kind::end) fail("Type a formula, such as y ~ x.", peek().span);
    if (peek().is("~")) fail("Put the response before the ~, as in y ~ x.", peek().span);
    FormulaSyntax syntax{.response = chain(0)};
    if (peek().kind == Token::Kind::end || peek().is("=")) {
      fail("A formula has a ~ between the response and the predictors, as in y ~ x.", peek().span);
    }
    if (!accept("~")) unexpected();
    syntax.predictors = whole();
    return syntax;
  }

  Expression whole() {
    Expression expression = chain(0);
    if (peek().kind != Token::Kind::end) unexpected();
    return expression;
  }

 private:
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  [[nodiscard]] const Token& last() const { return tokens_[next_ - 1]; }
  [[nodiscard]] std::string placeOf(const Token& token) const {
    return concat({inQuotes(textAt(source_, token.span)), " at character ",
                   std::to_string(token.span.start + 1)});
  }

  bool accept(std::string_view symbol) {
    const bool found = peek().is(symbol);
    next_ += found;
    return found;
  }

  [[noreturn]] static void fail(std::string message, Span span) {
    refuse("syntax", std::move(message), span);
  }

  /// For a token that cannot follow a whole operand.
  [[noreturn]] void unexpected() const {
    const Token& token = peek();
    const char* const advice = token.is(")")   ? " closes no bracket."
                               : token.is("~") ? " is out of place: a formula has one ~, after the "
                                                 "response."
                               : token.is(",") ? " is out of place. Join predictors with +."
                               : token.is("=") ? " is out of place. To compare, use ==."
                                               : " needs an operator before it, such as +.";
    fail(placeOf(token) + advice, token.span);
  }

  template <class Parse>
  Expression nested(Parse parse) {
    if (++depth_ > deepestNesting) {
      refuse("limit",
             concat({"The formula is nested past the limit of ", counted(deepestNesting, "level"),
                     "."}),
             last().span);
    }
    Expression inner = parse();
    --depth_;
    return inner;
  }

  Expression chain(std::size_t level) {
    if (level == precedence.size()) return unary();
    const auto continues = [&] {
      return std::ranges::any_of(precedence[level], [&](auto symbol) { return accept(symbol); });
    };
    Expression first = chain(level + 1);
    if (!continues()) return first;
    Expression result{.kind = Kind::chain, .labels = {""}, .span = first.span};
    result.operands.push_back(std::move(first));
    do {
      if (level == comparisonLevel && result.operands.size() == 2) {
        fail(placeOf(last()) + " starts a second comparison. Join two with &.", last().span);
      }
      result.labels.push_back(last().text);
      result.operands.push_back(chain(level + 1));
    } while (continues());
    result.span.end = last().span.end;
    return result;
  }

  Expression unary() {
    if (accept("-") || accept("+") || accept("!")) {
      Expression result{.kind = Kind::prefix, .text = last().text, .span = last().span};
      result.operands.push_back(
          nested([&] { return result.text == "!" ? chain(comparisonLevel) : unary(); }));
      result.span.end = last().span.end;
      return result;
    }
    Expression base = operand();
    if (!accept("^")) return base;
    Expression power = chainOf(std::move(base), "^", nested([&] { return unary(); }));
    power.span.end = last().span.end;
    return power;
  }

  Expression operand() {
    if (peek().kind == Token::Kind::name && peek(1).is("::")) next_ += 2;  // As in splines::ns.
    const Token& token = peek();
    if (token.kind == Token::Kind::end) {
      if (next_ == 0) fail("There is nothing to calculate.", token.span);
      fail(concat({"The formula stops short: something must follow ", placeOf(last()), "."}),
           last().span);
    }
    if (token.kind == Token::Kind::symbol && !token.is("(")) {
      fail(placeOf(token) + " stands where a column or a number should.", token.span);
    }
    ++next_;
    Expression result{.text = token.text, .value = token.value, .span = token.span};
    if (token.is("(")) return bracketed({.kind = Kind::group, .span = token.span});
    if (token.kind == Token::Kind::number) return result;
    result.kind = token.kind == Token::Kind::text ? Kind::text : Kind::name;
    if (token.kind != Token::Kind::name) return result;
    if (accept("(")) {
      result.kind = Kind::call;
      return bracketed(std::move(result));
    }
    if (token.text == ".") result.kind = Kind::dot;
    if (token.text == "TRUE" || token.text == "FALSE") {
      result.kind = Kind::truth;
      result.value = token.text == "TRUE";
    }
    return result;
  }

  /// The rest of a group or a call, after its opening bracket.
  Expression bracketed(Expression result) {
    const Token& opening = last();
    const bool isCall = result.kind == Kind::call;
    if (!isCall || !peek().is(")")) {
      do {
        const bool named = isCall && peek().kind == Token::Kind::name && peek(1).is("=");
        result.labels.push_back(named ? peek().text : "");
        next_ += named ? 2 : 0;
        result.operands.push_back(nested([&] { return chain(0); }));
      } while (isCall && accept(","));
    }
    if (peek().kind == Token::Kind::end) {
      fail(placeOf(opening) + " is never closed. Add a “)”.", opening.span);
    }
    if (!accept(")")) unexpected();
    result.span.end = last().span.end;
    return result;
  }

  std::string_view source_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace

FormulaSyntax parseFormula(std::string_view source) { return Parser(source).formula(); }

Expression parseExpression(std::string_view source) { return Parser(source).whole(); }

}  // namespace regression
