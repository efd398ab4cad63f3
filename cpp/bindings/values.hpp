#pragma once

// Single JavaScript values, read with a check of their type. These are not templates, so each is
// in the module once however many structs cross.

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace regression::bindings {

using emscripten::val;

[[nodiscard]] bool isAbsent(const val& value);

[[nodiscard]] bool booleanFrom(const val& value, const char* name);
[[nodiscard]] int integerFrom(const val& value, const char* name);
[[nodiscard]] double numberFrom(const val& value, const char* name);
[[nodiscard]] std::string textFrom(const val& value, const char* name);
[[nodiscard]] std::vector<double> numbersFrom(const val& array, const char* name);
[[nodiscard]] std::vector<std::int32_t> integersFrom(const val& array, const char* name);
/// A lone number or text stands for a list of one, as in R. Anything else is itself.
[[nodiscard]] val asList(const val& value);
[[nodiscard]] int lengthOf(const val& array, const char* name);
[[nodiscard]] std::vector<std::string> keysOf(const val& object, const char* name);
[[nodiscard]] val fieldOf(const val& object, const char* key);

/// Refuses a misspelled or unknown key, which would otherwise be ignored in silence.
void checkKeys(const val& object, const char* name, std::span<const std::string_view> known);

[[nodiscard]] val numberOrNull(double value);
[[nodiscard]] val textToJs(const std::string& text);
/// A copy, which outlives the C++ array and the growth of the module's memory.
[[nodiscard]] val typedArray(std::span<const double> values);
[[nodiscard]] val typedArray(std::span<const std::int32_t> values);
void setField(val& object, const char* key, const val& value);
void setItem(val& array, int index, const val& value);

void appendFieldType(std::string& text, const char* key, bool optional, const std::string& type);

}  // namespace regression::bindings
