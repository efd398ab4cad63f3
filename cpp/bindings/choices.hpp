#pragma once

// The names of an enumeration's values, in order.

#include <emscripten/val.h>

#include <span>
#include <string>

namespace regression::bindings {

using Choices = std::span<const char* const>;

/// The position of the text among the choices. `name` is for the refusal.
[[nodiscard]] int choiceFrom(const emscripten::val& value, const char* name, Choices choices);

[[nodiscard]] std::string typeOfChoices(Choices choices);

}  // namespace regression::bindings
