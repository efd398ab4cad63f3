#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace regression {

/// One answer to a question: giving `option` the JSON `value` selects it. For "kinds", the value is
/// that of the notice's column.
struct NoticeChoice {
  std::string label;
  bool chosen = false;
  std::string option;
  std::string value;
};

/// What was done to read a file or, with choices, what is in doubt. Fields that do not apply are
/// empty or 0.
struct Notice {
  std::string kind;
  std::string message;
  std::vector<int> lines;
  std::string column;
  int position = 0;
  std::string text;
  std::vector<NoticeChoice> choices;
};

namespace reading {

struct Grid;

/// The first few of what may be millions of lines.
struct Lines {
  std::vector<int> first;
  int count = 0;
  std::string text;  ///< what the first of them holds

  void add(int line, std::string_view held = {});
};

/// A column, by its name and by its place in the file from 1.
struct Heading {
  std::string_view name;
  int position = 0;
};

/// Gathers notices, starts each message with its place, and keeps a long file's list short.
class Notices {
 public:
  /// What the lines of the user's source are called.
  void callLines(const char* noun, int firstNumber = 1);
  /// From here on, lines are those of `grid`.
  void follow(const Grid& grid) { grid_ = &grid; }

  /// Does nothing if `lines` is empty.
  Notices& tell(const char* kind, const Lines& lines, std::initializer_list<std::string_view> words,
                Heading column = {});
  Notices& tell(const char* kind, Heading column, std::initializer_list<std::string_view> words,
                std::string_view text = {});
  /// Makes a question of the notice just told.
  Notices& offer(std::string_view label, bool chosen, const char* option, const char* value);
  void offerBoth(const char* option, bool answer, const char* ifTrue, const char* ifFalse);

  [[noreturn]] void refuseAt(const char* kind, int line, std::string_view why) const;

  [[nodiscard]] std::vector<Notice> all() &&;

 private:
  [[nodiscard]] std::vector<int> sourceLines(const Lines& lines, int position) const;
  [[nodiscard]] std::string placeText(const std::vector<int>& lines, int untold,
                                      std::string_view column) const;
  void add(const char* kind, const Lines& lines, std::string_view words, Heading column);

  std::vector<Notice> notices_;
  const Grid* grid_ = nullptr;
  const char* noun_ = "Line";
  int firstNumber_ = 1;
  int untold_ = 0;
  bool lastWasTold_ = false;
};

}  // namespace reading
}  // namespace regression
