#pragma once

// How each C++ type crosses to and from JavaScript, and what TypeScript calls it. A struct's
// fields are found by Boost.PFR, so they are written once, in the struct.

#include <emscripten/val.h>

#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/pfr.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "bindings/choices.hpp"
#include "bindings/values.hpp"
#include "messages/wording.hpp"

namespace regression::bindings {

/// An input may leave fields out, and give any run of numbers for an array.
enum class Way { in, out };

/// Has `toJs`, `fromJs` and `typeName`. `fromJs` refuses a value of the wrong shape, and calls it
/// `name` in the message.
template <class T>
struct Crossing;

template <class T>
val toJs(const T& value) {
  return Crossing<T>::toJs(value);
}

template <>
struct Crossing<bool> {
  static val toJs(bool value) { return val(value); }
  static bool fromJs(const val& value, const char* name) { return booleanFrom(value, name); }
  static std::string typeName(Way /*way*/) { return "boolean"; }
};

template <>
struct Crossing<int> {
  static val toJs(int value) { return val(value); }
  static int fromJs(const val& value, const char* name) { return integerFrom(value, name); }
  static std::string typeName(Way /*way*/) { return "number"; }
};

/// A number that can be undefined is a `std::optional<double>`.
template <>
struct Crossing<double> {
  static val toJs(double value) { return numberOrNull(value); }
  static double fromJs(const val& value, const char* name) { return numberFrom(value, name); }
  static std::string typeName(Way /*way*/) { return "number"; }
};

template <>
struct Crossing<std::string> {
  static val toJs(const std::string& value) { return textToJs(value); }
  static std::string fromJs(const val& value, const char* name) { return textFrom(value, name); }
  static std::string typeName(Way /*way*/) { return "string"; }
};

template <>
struct Crossing<std::vector<double>> {
  static val toJs(const std::vector<double>& values) { return typedArray(values); }
  static std::vector<double> fromJs(const val& value, const char* name) {
    return numbersFrom(value, name);
  }
  static std::string typeName(Way way) {
    return way == Way::in ? "ArrayLike<number>" : "Float64Array";
  }
};

template <>
struct Crossing<std::vector<std::int32_t>> {
  static val toJs(const std::vector<std::int32_t>& values) { return typedArray(values); }
  static std::vector<std::int32_t> fromJs(const val& value, const char* name) {
    return integersFrom(value, name);
  }
  static std::string typeName(Way way) {
    return way == Way::in ? "ArrayLike<number>" : "Int32Array";
  }
};

template <class T>
struct Crossing<std::optional<T>> {
  static val toJs(const std::optional<T>& value) {
    return value ? Crossing<T>::toJs(*value) : val::null();
  }
  static std::optional<T> fromJs(const val& value, const char* name) {
    if (isAbsent(value)) return std::nullopt;
    return Crossing<T>::fromJs(value, name);
  }
  static std::string typeName(Way way) { return Crossing<T>::typeName(way) + " | null"; }
};

template <class T>
struct Crossing<std::vector<T>> {
  static val toJs(const std::vector<T>& items) {
    val array = val::array();
    for (int i = 0; const auto& item : items) setItem(array, i++, Crossing<T>::toJs(item));
    return array;
  }
  static std::vector<T> fromJs(const val& value, const char* name) {
    std::vector<T> items;
    const val list = asList(value);
    const int length = lengthOf(list, name);
    items.reserve(length);
    for (int i = 0; i < length; ++i) items.push_back(Crossing<T>::fromJs(list[i], name));
    return items;
  }
  static std::string typeName(Way way) {
    return concat({way == Way::in ? "ReadonlyArray<" : "Array<", Crossing<T>::typeName(way), ">"});
  }
};

/// An object whose keys the user chooses, such as column names.
template <class T>
struct Crossing<std::map<std::string, T>> {
  static std::map<std::string, T> fromJs(const val& value, const char* name) {
    std::map<std::string, T> entries;
    for (const auto& key : keysOf(value, name)) {
      entries.emplace(key, Crossing<T>::fromJs(value[textToJs(key)], name));
    }
    return entries;
  }
  static std::string typeName(Way way) {
    return concat({"Record<string, ", Crossing<T>::typeName(way), ">"});
  }
};

/// The same, keeping the order of the keys.
template <class T>
struct Crossing<std::vector<std::pair<std::string, T>>> {
  static val toJs(const std::vector<std::pair<std::string, T>>& entries) {
    val object = val::object();
    for (const auto& [key, value] : entries) object.set(textToJs(key), Crossing<T>::toJs(value));
    return object;
  }
  static std::vector<std::pair<std::string, T>> fromJs(const val& value, const char* name) {
    std::vector<std::pair<std::string, T>> entries;
    for (const auto& key : keysOf(value, name)) {
      entries.emplace_back(key, Crossing<T>::fromJs(value[textToJs(key)], name));
    }
    return entries;
  }
  static std::string typeName(Way way) { return Crossing<std::map<std::string, T>>::typeName(way); }
};

/// A number, or a word in its place.
template <class Word>
struct Crossing<std::variant<double, Word>> {
  static val toJs(const std::variant<double, Word>& value) {
    const Word* word = std::get_if<Word>(&value);
    return word ? Crossing<Word>::toJs(*word) : numberOrNull(std::get<double>(value));
  }
  static std::variant<double, Word> fromJs(const val& value, const char* name) {
    if (value.isString()) return Crossing<Word>::fromJs(value, name);
    return numberFrom(value, name);
  }
  static std::string typeName(Way way) { return "number | " + Crossing<Word>::typeName(way); }
};

/// An enumeration made with BOOST_DEFINE_ENUM_CLASS crosses as the name of its value.
template <class T>
  requires std::is_enum_v<T>
struct Crossing<T> {
  static constexpr auto names = []<template <class...> class List, class... Each>(List<Each...>) {
    return std::array<const char*, sizeof...(Each)>{Each::name...};
  }(boost::describe::describe_enumerators<T>());

  static val toJs(T value) { return val(names.at(std::to_underlying(value))); }
  static T fromJs(const val& value, const char* name) {
    return static_cast<T>(choiceFrom(value, name, names));
  }
  static std::string typeName(Way /*way*/) { return typeOfChoices(names); }
};

// These two are in the module once for each type of field, and not once for each field.
template <class Field>
[[gnu::noinline]] void writeField(val& object, const char* key, const Field& field) {
  setField(object, key, Crossing<Field>::toJs(field));
}

/// A field that is left out keeps its default.
template <class Field>
[[gnu::noinline]] void readField(const val& object, const char* key, Field& field) {
  const val value = fieldOf(object, key);
  if (!isAbsent(value)) field = Crossing<Field>::fromJs(value, key);
}

template <class T>
  requires std::is_aggregate_v<T>
struct Crossing<T> {
  /// Boost.PFR's names end in a zero byte.
  static constexpr auto names = boost::pfr::names_as_array<T>();

  template <std::size_t index>
  static constexpr const char* nameAt = &names[index].front();

  /// Calls `visit(name, field)` for each field.
  template <class Struct, class Visit>
  [[gnu::always_inline]] static void forEachField(Struct& fields, Visit visit) {
    [&]<std::size_t... index> [[gnu::always_inline]] (std::index_sequence<index...>) {
      const auto tied = boost::pfr::structure_tie(fields);
      (visit(nameAt<index>, std::get<index>(tied)), ...);
    }(std::make_index_sequence<names.size()>());
  }
  static val toJs(const T& fields) {
    val object = val::object();
    forEachField(fields, [&] [[gnu::always_inline]] (const char* key, const auto& field) {
      writeField(object, key, field);
    });
    return object;
  }
  static T fromJs(const val& object, const char* name) {
    T fields{};
    if (isAbsent(object)) return fields;
    checkKeys(object, name, names);
    forEachField(fields, [&] [[gnu::always_inline]] (const char* key, auto& field) {
      readField(object, key, field);
    });
    return fields;
  }
  static std::string typeName(Way way) {
    std::string text = "{ ";
    const T fields{};
    forEachField(fields, [&]<class Field>(const char* key, const Field& /*field*/) {
      appendFieldType(text, key, way == Way::in, Crossing<Field>::typeName(way));
    });
    return text + "}";
  }
};

}  // namespace regression::bindings
