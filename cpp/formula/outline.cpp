#include "formula/outline.hpp"

#include "formula/terms.hpp"

namespace regression {

Outline outlineOf(const Table& table, const std::string& formula) {
  const auto described = [](const Expression& variable) {
    return OutlineVariable{deparse(variable), namesIn(variable)};
  };
  const Terms terms = termsOf(formula, table);
  Outline outline{described(terms.response), terms.intercept};
  for (const auto& term : terms.terms) {
    auto& variables = outline.terms.emplace_back();
    for (const int variable : term) variables.push_back(described(terms.variables[variable]));
  }
  for (const auto& offset : terms.offsets) outline.terms.push_back({described(offset)});
  return outline;
}

std::vector<std::string> formulaNames(const Table& table) {
  auto names = table.names();
  for (auto& name : names) name = formulaName(name);
  return names;
}

}  // namespace regression
