#include "bindings/values.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "messages/refusal.hpp"
#include "messages/wording.hpp"

// JavaScript checks and copies a plain array far sooner than its items can cross.
// clang-format off
EM_JS(int, copyFinite, (emscripten::EM_VAL source, emscripten::EM_VAL target), {
  const from = Emval.toValue(source);
  const to = Emval.toValue(target);
  let count = 0;
  for (; count < to.length && Number.isFinite(from[count]); count++) to[count] = from[count];
  return count;
});
// clang-format on

namespace regression::bindings {
namespace {

void require(bool holds, const char* name, std::string_view what) {
  if (!holds) refuse("invalidOption", concat({inQuotes(name), " must be ", what, "."}));
}

bool isObject(const val& value) { return !value.isNull() && value.typeOf() == val("object"); }

template <class T>
val viewOf(std::span<T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

/// Copies a typed array of the same type at once, and checks anything else item by item.
template <class T>
std::vector<T> arrayFrom(const val& given, const char* name, const char* typedArrayName,
                         T (*itemFrom)(const val&, const char*)) {
  const val array = asList(given);
  std::vector<T> values(lengthOf(array, name));
  if (array.instanceof(val::global(typedArrayName))) {
    viewOf(std::span(values)).template call<void>("set", array);
  } else {
    int i = std::is_same_v<T, double>
                ? copyFinite(array.as_handle(), viewOf(std::span(values)).as_handle())
                : 0;
    for (; i < std::ssize(values); ++i) values[i] = itemFrom(array[i], name);
  }
  return values;
}

}  // namespace

bool isAbsent(const val& value) { return value.isUndefined() || value.isNull(); }

bool booleanFrom(const val& value, const char* name) {
  require(value.isTrue() || value.isFalse(), name, "true or false");
  return value.isTrue();
}

int integerFrom(const val& value, const char* name) {
  const double number = numberFrom(value, name);
  require(number == std::trunc(number) && std::abs(number) <= std::numeric_limits<int>::max(), name,
          "a whole number");
  return static_cast<int>(number);
}

double numberFrom(const val& value, const char* name) {
  require(value.isNumber() && std::isfinite(value.as<double>()), name, "a finite number");
  return value.as<double>();
}

std::string textFrom(const val& value, const char* name) {
  require(value.isString(), name, "text");
  return value.as<std::string>();
}

std::vector<double> numbersFrom(const val& array, const char* name) {
  return arrayFrom(array, name, "Float64Array", numberFrom);
}

std::vector<std::int32_t> integersFrom(const val& array, const char* name) {
  return arrayFrom(array, name, "Int32Array", integerFrom);
}

val asList(const val& value) {
  if (!value.isNumber() && !value.isString()) return value;
  val list = val::array();
  list.set(0, value);
  return list;
}

int lengthOf(const val& array, const char* name) {
  require(isObject(array) && array["length"].isNumber(), name, "an array");
  return integerFrom(array["length"], name);
}

std::vector<std::string> keysOf(const val& object, const char* name) {
  require(isObject(object) && !object.isArray(), name, "an object");
  return emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", object));
}

val fieldOf(const val& object, const char* key) { return object[key]; }

void checkKeys(const val& object, const char* name, std::span<const std::string_view> known) {
  for (const auto& key : keysOf(object, name)) {
    if (std::ranges::contains(known, key)) continue;
    const std::vector<std::string> names(known.begin(), known.end());
    const auto nearest = nearestName(key, names);
    refuse("invalidOption",
           concat({"There is no option called ", inQuotes(key), ". ",
                   nearest ? concat({"Did you mean ", inQuotes(*nearest), "?"})
                           : concat({"The options are ", listedInQuotes(names), "."})}));
  }
}

val numberOrNull(double value) { return std::isnan(value) ? val::null() : val(value); }

val textToJs(const std::string& text) { return val(text); }

val typedArray(std::span<const double> values) { return viewOf(values).call<val>("slice"); }

val typedArray(std::span<const std::int32_t> values) { return viewOf(values).call<val>("slice"); }

void setField(val& object, const char* key, const val& value) { object.set(key, value); }

void setItem(val& array, int index, const val& value) { array.set(index, value); }

void appendFieldType(std::string& text, const char* key, bool optional, const std::string& type) {
  text += concat({key, optional ? "?: " : ": ", type, "; "});
}

}  // namespace regression::bindings
