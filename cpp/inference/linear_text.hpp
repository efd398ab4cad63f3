#pragma once

// Sums of named unknowns times numbers, as people type them: "2*a − (b + 1)/3", or "5 wt".

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/matrix.hpp"

namespace regression {

/// How much of `text` spells `name`, or 0. Spaces and backticks may be left out or added.
[[nodiscard]] std::size_t spelling(std::string_view text, std::string_view name);

/// A name may hold any marks: the longest that fits is taken. A subclass words the refusals.
class LinearReader {
 public:
  /// One way to write the unknown at `place`.
  struct Spelling {
    std::string text;
    int place = 0;
    bool yields = false;  ///< to an earlier spelling that is the same, in place of a refusal
  };

 protected:
  LinearReader(std::string_view text, int size, std::vector<Spelling> spellings);
  ~LinearReader() = default;

  /// Passes over blanks, and then over one of these if it comes next.
  bool take(std::initializer_list<std::string_view> symbols);
  /// A weight for each unknown, and then a constant.
  Vector sum(int depth = 0);
  [[nodiscard]] std::string_view rest() const { return rest_; }

  [[noreturn]] virtual void refuseHere() const = 0;
  [[noreturn]] virtual void refuseName(const std::string& name) const = 0;
  /// Of two unknowns, or a division by one.
  [[noreturn]] virtual void refuseProduct() const = 0;

 private:
  [[nodiscard]] bool isConstant(const Vector& value) const;
  Vector product(int depth);
  Vector operand(int depth);
  /// Takes the unknown with the longest name that fits, and gives its place or −1.
  int unknown();

  std::string_view rest_;
  int p_;
  std::vector<Spelling> spellings_;
};

}  // namespace regression
