#pragma once

#include <emscripten/bind.h>

#include <functional>
#include <memory>
#include <string>
#include <type_traits>

#include "bindings/crossing.hpp"
#include "messages/refusal.hpp"
#include "table/table.hpp"

namespace regression::bindings {

/// A type that stays in the module has a name here, and JavaScript gets a handle to it.
template <class T>
inline constexpr const char* handleName = nullptr;
template <>
inline constexpr const char* handleName<Table> = "TableHandle";

template <class T>
concept Handle = handleName<T> != nullptr;

template <Handle T>
struct Crossing<T> {
  /// Only what Embind holds by shared_ptr is freed at garbage collection.
  static val toJs(T value) { return val(std::make_shared<T>(std::move(value))); }
  static std::string typeName(Way /*way*/) { return handleName<T>; }
};

template <Handle T>
void exposeHandle() {
  const std::string pointerName = concat({handleName<T>, "Pointer"});
  emscripten::class_<T>(handleName<T>).template smart_ptr<std::shared_ptr<T>>(pointerName.c_str());
}

template <>
struct Crossing<void> {
  static std::string typeName(Way /*way*/) { return "undefined"; }
};

/// A JavaScript value that the generated declarations show with the type of T.
template <class T, Way way>
struct Typed : val {
  explicit Typed(val value) : val(std::move(value)) {}
};

/// `{ value }` or `{ refusal }`. An exception that left the module would not be an Error, and
/// would leak the module's stack.
[[nodiscard]] val outcomeOf(val (*compute)(const void*), const void* context);

/// A std::function here would add a class to the module for every function exposed.
template <class Compute>
val outcomeOf(const Compute& compute) {
  return outcomeOf([](const void* closure) { return (*static_cast<const Compute*>(closure))(); },
                   &compute);
}

template <class T>
using Parameter = std::conditional_t<Handle<T>, const T&, Typed<T, Way::in>>;

template <Handle T>
std::reference_wrapper<const T> argument(const T& handle) {
  return handle;
}

template <class T>
T argument(const Typed<T, Way::in>& value) {
  return Crossing<T>::fromJs(value, "input");
}

/// True only in the module that is linked to write core.d.ts. In the one that ships, the optimiser
/// then removes all the code that spells out types.
[[nodiscard]] bool spellsTypes();

template <class T, Way way>
[[gnu::noinline]] void declareType() {
  if constexpr (way == Way::out || !Handle<T>) {
    static bool declared = false;
    if (std::exchange(declared, true)) return;
    if (!spellsTypes()) {
      emscripten::register_type<Typed<T, way>>("");
      return;
    }
    std::string name = Crossing<T>::typeName(way);
    if (way == Way::out) {
      name =
          concat({"{ value: ", name, " } | { refusal: ", Crossing<Message>::typeName(way), " }"});
    }
    emscripten::register_type<Typed<T, way>>(name.c_str());
  }
}

template <auto function, class Result, class... Parameters>
void exposeWithTypes(const char* name, Result (* /*signature*/)(Parameters...)) {
  using Value = std::remove_cvref_t<Result>;
  declareType<Value, Way::out>();
  (declareType<std::remove_cvref_t<Parameters>, Way::in>(), ...);
  emscripten::function(
      name, +[](Parameter<std::remove_cvref_t<Parameters>>... inputs) {
        return Typed<Value, Way::out>(outcomeOf([&] {
          if constexpr (std::is_void_v<Value>) {
            function(argument(inputs)...);
            return val::undefined();
          } else {
            return Crossing<Value>::toJs(function(argument(inputs)...));
          }
        }));
      });
}

/// Makes a free function of the core callable from JavaScript, with checked inputs and types.
template <auto function>
void expose(const char* name) {
  exposeWithTypes<function>(name, function);
}

}  // namespace regression::bindings
