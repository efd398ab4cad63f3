#include "formula/coding.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "messages/wording.hpp"

namespace regression {
namespace {

using DesignColumns = std::vector<DesignColumn>;

/// A factor takes contrasts in a term if the term without it lies within an earlier one, and
/// otherwise a column for every level. Chambers and Hastie (1992), section 2.4.1.
bool isMarginCovered(const Term& term, int variable, std::span<const Term> earlier) {
  Term margin = term;
  std::erase(margin, variable);
  return margin.empty() || std::ranges::any_of(earlier, [&](const Term& other) {
           return std::ranges::includes(other, margin);
         });
}

DesignColumns factorColumns(const Design& design, const Variable& variable, bool everyLevel,
                            Contrasts contrasts) {
  const int owner = *variable.factor;
  const auto& levels = design.factors[owner].levels;
  const bool sums = !everyLevel && contrasts == Contrasts::sum;
  const int first = everyLevel || sums ? 0 : 1;
  const int end = static_cast<int>(levels.size()) - sums;
  DesignColumns columns;
  for (int level = first; level < end; ++level) {
    columns.push_back(
        {variable.name + (sums ? std::to_string(level + 1) : levels[level]),
         {{sums ? Piece::Kind::contrast : Piece::Kind::indicator, owner, level}},
         {{sums ? PartForm::contrast : PartForm::indicator, variable.subject, levels[level]}}});
  }
  return columns;
}

/// Every product of one column from each, with the left varying fastest.
DesignColumns crossed(const DesignColumns& left, const DesignColumns& right) {
  DesignColumns products;
  for (const auto& b : right) {
    for (DesignColumn product : left) {
      product.name += product.pieces.empty() ? b.name : ":" + b.name;
      product.pieces.append_range(b.pieces);
      product.parts.append_range(b.parts);
      products.push_back(std::move(product));
    }
  }
  return products;
}

}  // namespace

DesignColumns designColumns(const Design& design, const std::vector<DesignColumns>& numericColumns,
                            Contrasts contrasts) {
  DesignColumns columns;
  if (design.intercept) columns.push_back({.name = "(Intercept)"});
  bool lacksConstant = !design.intercept;  // Then the first factor stands in for it.
  for (int t = 0; t < std::ssize(design.terms); ++t) {
    const Term& term = design.terms[t];
    DesignColumns products{{.term = t}};
    for (const int v : term) {
      const Variable& variable = design.variables[v];
      DesignColumns own = numericColumns[v];
      if (variable.factor) {
        const bool everyLevel = std::exchange(lacksConstant, false) ||
                                !isMarginCovered(term, v, std::span(design.terms).first(t));
        own = factorColumns(design, variable, everyLevel, contrasts);
      }
      if (columns.size() + products.size() * own.size() > mostCoefficients) {
        refuseCoefficientCount(inQuotes(design.termLabel(t)) + " needs many columns");
      }
      products = crossed(products, own);
    }
    columns.append_range(products);
  }
  return columns;
}

}  // namespace regression
