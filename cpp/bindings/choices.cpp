#include "bindings/choices.hpp"

#include <algorithm>
#include <vector>

#include "bindings/values.hpp"
#include "messages/refusal.hpp"
#include "messages/wording.hpp"

namespace regression::bindings {

int choiceFrom(const val& value, const char* name, Choices choices) {
  const std::string given = textFrom(value, name);
  const auto found = std::ranges::find_if(choices, [&](const char* each) { return given == each; });
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  const std::vector<std::string> names(choices.begin(), choices.end());
  refuse("invalidOption", concat({inQuotes(name), " must be ", listedInQuotes(names, "or"),
                                  ", not ", inQuotes(given), "."}));
}

std::string typeOfChoices(Choices choices) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  return concat({"\"", joined(names, "\" | \""), "\""});
}

}  // namespace regression::bindings
