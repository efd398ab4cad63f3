#include "bindings/choices.hpp"

#include <algorithm>
#include <vector>

#include "bindings/values.hpp"
#include "messages/wording.hpp"

namespace regression::bindings {

int choiceFrom(const val& value, const char* name, Choices choices) {
  const std::string given = textFrom(value, name);
  const auto found = std::ranges::find_if(choices, [&](const char* each) { return given == each; });
  if (found == choices.end()) refuseChoice(name, given, {choices.begin(), choices.end()});
  return static_cast<int>(found - choices.begin());
}

std::string typeOfChoices(Choices choices) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  return concat({"\"", joined(names, "\" | \""), "\""});
}

}  // namespace regression::bindings
