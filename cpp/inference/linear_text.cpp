#include "inference/linear_text.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

constexpr std::size_t longestText = 20'000;
constexpr int deepestNesting = 64;
constexpr std::string_view blanks = " \t\r";

bool startsNumber(std::string_view text) {
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

bool startsWord(std::string_view text) {
  if (text.empty() || text.starts_with("−") || text.starts_with("×")) return false;
  const auto c = static_cast<unsigned char>(text[0]);
  return c >= 0x80 || std::isalnum(c) != 0 || c == '.' || c == '_';
}

}  // namespace

std::size_t spelling(std::string_view text, std::string_view name) {
  std::size_t at = 0;
  for (const char c : name) {
    if (c == ' ' || c == '`') continue;
    at = text.find_first_not_of(" `", at);
    if (at == std::string_view::npos || text[at] != c) return 0;
    ++at;
  }
  if (name.ends_with(')') || !startsWord(text.substr(at))) {
    return at + (text.substr(at).starts_with('`') ? 1 : 0);
  }
  return 0;
}

LinearReader::LinearReader(std::string_view text, int size, std::vector<Spelling> spellings)
    : rest_(text), p_(size), spellings_(std::move(spellings)) {
  if (text.size() > longestText) {
    refuse("limit", concat({"The equation is past the limit of ", counted(longestText, "byte"),
                            ". Use fewer terms, or give the numbers as a list or a matrix."}));
  }
}

bool LinearReader::take(std::initializer_list<std::string_view> symbols) {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
  const auto* found =
      std::ranges::find_if(symbols, [&](auto symbol) { return rest_.starts_with(symbol); });
  if (found != symbols.end()) rest_.remove_prefix(found->size());
  return found != symbols.end();
}

bool LinearReader::isConstant(const Vector& value) const {
  return std::ranges::count(value.head(p_), 0.0) == p_;
}

Vector LinearReader::sum(int depth) {
  Vector total = product(depth);
  while (true) {
    const bool adds = take({"+"});
    if (!adds && !take({"-", "−"})) return total;
    total += (adds ? 1.0 : -1.0) * product(depth);
  }
}

Vector LinearReader::product(int depth) {
  Vector value = operand(depth);
  while (true) {
    const bool divides = take({"/"});
    const bool isWritten = divides || take({"*", "×"});
    const bool isImplied = isConstant(value) && !startsNumber(rest_) &&
                           (startsWord(rest_) || rest_.starts_with('(') || rest_.starts_with('[') ||
                            rest_.starts_with('`'));
    if (!isWritten && !isImplied) return value;
    Vector other = operand(depth);
    if (!divides && isConstant(value)) value.swap(other);
    if (!isConstant(other)) refuseProduct();
    value *= divides ? 1 / other[p_] : other[p_];
  }
}

int LinearReader::unknown() {
  std::size_t longest = 0;
  int found = -1;
  const Spelling* rival = nullptr;
  for (const Spelling& known : spellings_) {
    const std::size_t length = spelling(rest_, known.text);
    if (length > 0 && length == longest && known.place != found && !known.yields) rival = &known;
    if (length <= longest) continue;
    longest = length;
    found = known.place;
    rival = nullptr;
  }
  if (rival != nullptr) {
    refuse("unknownTerm", concat({"Two coefficients are spelled ", inQuotes(rival->text),
                                  ". Rename a column or a level."}));
  }
  rest_.remove_prefix(longest);
  return found;
}

Vector LinearReader::operand(int depth) {
  if (depth > deepestNesting) refuse("limit", "The equation is nested more than 64 deep.");
  if (take({"-", "−"})) return -1.0 * operand(depth + 1);
  if (take({"+"})) return operand(depth + 1);
  if (rest_.empty()) refuseHere();
  Vector value = Vector::Zero(p_ + 1);
  if (startsNumber(rest_)) {
    const char* const start = &rest_.front();
    rest_.remove_prefix(fast_float::from_chars(start, start + rest_.size(), value[p_]).ptr - start);
    if (rest_.starts_with(',') && startsNumber(rest_.substr(1))) {
      refuse("syntax", "A number cannot have a comma. Write it as 1000 or 0.5.");
    }
  } else if (const int k = unknown(); k >= 0) {
    value[k] = 1;
  } else if (take({"("})) {
    value = sum(depth + 1);
    if (!take({")"})) refuseHere();
  } else if (startsWord(rest_) || rest_[0] == '`') {
    refuseName(std::string(rest_.substr(0, rest_.find_first_of(" +-*/=;,\n"))));
  } else {
    refuseHere();
  }
  return value;
}

}  // namespace regression
