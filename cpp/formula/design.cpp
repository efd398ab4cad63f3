#include "formula/design.hpp"

#include "messages/wording.hpp"

namespace regression {

int Design::exponentOf(int k) const {
  int exponent = 0;
  for (const auto [kind, owner, which] : columns[k].pieces) {
    if (kind == Piece::Kind::power) exponent += sources[owner].exponent * which;
  }
  return exponent;
}

std::string Design::termLabel(int term) const {
  std::vector<std::string> names;
  for (const int variable : terms[term]) names.push_back(variables[variable].name);
  return joined(names, ":");
}

}  // namespace regression
