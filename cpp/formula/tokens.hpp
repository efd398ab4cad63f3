#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/refusal.hpp"

namespace regression {

struct Token {
  enum class Kind { number, text, name, quotedName, symbol, end };

  Kind kind = Kind::end;
  std::string text;  ///< without its quotes
  double value = 0;
  Span span;

  [[nodiscard]] bool is(std::string_view symbol) const {
    return kind == Kind::symbol && text == symbol;
  }
};

/// R's tokens, then one of kind `end`. The quotes, minus signs and tildes that phones and word
/// processors substitute are read as the plain ones.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view source);

/// Whether a formula can hold `name` without backticks.
[[nodiscard]] bool isPlainName(std::string_view name);

[[nodiscard]] std::string textAt(std::string_view source, Span span);

[[nodiscard]] std::string replacedAt(std::string_view source, Span span,
                                     std::string_view replacement);

}  // namespace regression
