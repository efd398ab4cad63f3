#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

namespace regression {

/// A stretch of a formula, in UTF-16 code units from 0, as JavaScript counts. `end` is excluded.
struct Span {
  int start = 0;
  int end = 0;
};

/// Something the user is told: why there is no answer, or what to keep in mind about one.
struct Message {
  std::string kind;     ///< a tag for programs, such as "unknownColumn"
  std::string message;  ///< for a student: the cause, and the way out
  std::optional<Span> span;
  std::optional<std::string> suggestion;  ///< the whole formula, mended
};

/// The one exception that the core throws on purpose. It reaches JavaScript as an Error.
class Refusal : public std::exception {
 public:
  explicit Refusal(Message reason) : reason_(std::move(reason)) {}

  [[nodiscard]] const Message& reason() const { return reason_; }
  [[nodiscard]] const char* what() const noexcept override { return reason_.message.c_str(); }

 private:
  Message reason_;
};

[[noreturn]] void refuse(std::string kind, std::string message,
                         std::optional<Span> span = std::nullopt,
                         std::optional<std::string> suggestion = std::nullopt);

}  // namespace regression
