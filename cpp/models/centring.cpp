#include "models/centring.hpp"

#include <algorithm>
#include <utility>

#include "numeric/extended_loops.hpp"

namespace regression {
namespace {

/// A column as a sorted list of what it multiplies. A source is its own number, once for each
/// power.
using Product = std::vector<int>;

std::vector<Product> productsOf(const Design& design) {
  std::vector<Product> others;
  std::vector<Product> products(design.size());
  for (int k = 0; k < design.size(); ++k) {
    for (const auto [kind, owner, which] : design.columns[k].pieces) {
      int code = owner;
      if (kind != Piece::Kind::power) {
        const Product other{std::to_underlying(kind), owner, which};
        const auto place = std::ranges::find(others, other) - others.begin();
        if (place == std::ssize(others)) others.push_back(other);
        code = -1 - static_cast<int>(place);
      }
      products[k].insert(std::ranges::lower_bound(products[k], code),
                         kind == Piece::Kind::power ? which : 1, code);
    }
  }
  return products;
}

/// The scaled mean of a source, or 0 unless that is over two standard deviations.
double centreOf(const Design& design, const Frame& few, int source) {
  const double unit = std::ldexp(1.0, -design.sources[source].exponent);
  double mean = 0;
  double meanSquare = 0;
  for (const double x : numbersAt(few.sources[source], few.rows)) {
    mean += x * unit / few.rows.size();
    meanSquare += x * unit * (x * unit) / few.rows.size();
  }
  return mean * mean > 4 * (meanSquare - mean * mean) ? mean : 0;
}

/// For each column that has the source, the one with a power less. Empty if the design lacks one.
std::vector<int> lowerColumns(const std::vector<Product>& products, int source) {
  std::vector<int> lower(products.size());
  for (std::size_t k = 0; k < products.size(); ++k) {
    if (!std::ranges::contains(products[k], source)) continue;
    Product rest = products[k];
    rest.erase(std::ranges::find(rest, source));
    lower[k] = static_cast<int>(std::ranges::find(products, rest) - products.begin());
    if (lower[k] == std::ssize(products)) return {};
  }
  return lower;
}

/// The cross-products after column `to` has gained `factor` times column `from`.
void addColumn(MatrixOf<Extended>& gram, int to, Extended factor, int from) {
  const auto size = static_cast<int>(gram.rows());
  addMultiple(&gram(0, to), factor, &gram(0, from), size);
  addMultiple(&gram(to, to), factor, &gram(from, to), 1);
  for (int i = 0; i < size; ++i) gram(to, i) = gram(i, to);
}

}  // namespace

Centring::Centring(const Design& design, const Frame& few)
    : intercept_(design.intercept), centres_(design.sources.size()) {
  const std::vector<Product> products = productsOf(design);
  for (int source = 0; source < std::ssize(centres_); ++source) {
    const auto degreeOf = [&](int k) { return std::ranges::count(products[k], source); };
    std::ptrdiff_t highest = 0;  // among the columns that multiply it by something
    for (int k = 0; k < design.size(); ++k) {
      if (products[k].size() > 1) highest = std::max(highest, degreeOf(k));
    }
    const double centre = highest > 0 ? centreOf(design, few, source) : 0;
    const std::vector<int> lower = centre != 0 ? lowerColumns(products, source) : Product();
    if (lower.empty()) continue;
    centres_[source] = centre;
    // Each round turns one more factor x − c of every power into x, as Horner's rule does.
    for (int round = 1; round <= highest; ++round) {
      for (auto degree = highest; degree >= round; --degree) {
        for (int k = 0; k < design.size(); ++k) {
          if (degreeOf(k) == degree) steps_.push_back({k, lower[k], centre});
        }
      }
    }
  }
}

MatrixOf<Extended> Centring::undone(NormalEquations centred, const Vector& shift) const {
  // Each column's constant is kept apart, since adding it and taking it away would lose digits.
  VectorOf<Extended> constants(shift.size());
  for (int k = 0; k < shift.size(); ++k) constants[k] = centred.shift[k];
  if (intercept_) constants[0] = 1;
  for (const auto [column, lower, centre] : steps_) {
    addMultiple(&constants[column], centre, &constants[lower], 1);
    if (lower > 0 || !intercept_) addColumn(centred.crossProducts, column, centre, lower);
  }
  for (int k = 1; intercept_ && k < shift.size(); ++k)
    addColumn(centred.crossProducts, k, constants[k] - shift[k], 0);
  return std::move(centred.crossProducts);
}

}  // namespace regression
