#include "models/spatial/places.hpp"

#include <algorithm>
#include <utility>

#include "formula/name_expression.hpp"
#include "messages/wording.hpp"
#include "numeric/order.hpp"

namespace regression {
namespace {

constexpr int usualNeighbours = 5;
constexpr int mostNeighbours = 50;
constexpr int mostPlaces = 1'000'000;
/// Each search among rows in one spot must look at them all.
constexpr int mostInOneSpot = 1000;

void checkCrowding(const std::vector<double>& x, const std::vector<double>& y) {
  const auto byY = orderOf(y);
  const auto order =
      valuesAt(std::vector<double>(byY.begin(), byY.end()), orderOf(valuesAt(x, byY)));
  for (std::size_t i = mostInOneSpot; i < order.size(); ++i) {
    const auto first = static_cast<int>(order[i - mostInOneSpot]);
    const auto last = static_cast<int>(order[i]);
    if (x[first] != x[last] || y[first] != y[last]) continue;
    refuse("limit",
           concat({"More than ", counted(mostInOneSpot, "row"), " have the same coordinates, so ",
                   "nearness says little. Use one row for each place."}));
  }
}

}  // namespace

std::vector<std::string> coordinateColumns(const Table& table, const FitOptions& options) {
  if (!options.coordinates && !options.neighbors && options.method == Method::ols) return {};
  auto names = options.coordinates.value_or(std::vector<std::string>());
  if (names.size() != 2 || names[0] == names[1]) {
    refuse("noCoordinates", "Choose two different columns as the coordinates of each row’s place.");
  }
  for (const auto& name : names) {
    if (table.column(name).isNumeric()) continue;
    refuse("notNumeric", concat({inQuotes(name), " holds text, so it cannot be a coordinate."}));
  }
  const int k = options.neighbors.value_or(usualNeighbours);
  if (k < 1 || k > mostNeighbours) {
    refuse("invalidOption", concat({"The number of neighbours lies between 1 and ",
                                    numberText(mostNeighbours), ", and not ", numberText(k), "."}));
  }
  return names;
}

Places placesOf(const Table& table, const Rows& rows, const FitOptions& options) {
  const auto names = coordinateColumns(table, options);
  const int k = options.neighbors.value_or(usualNeighbours);
  // With every other row a neighbour, the neighbours' mean only repeats the row's own value.
  if (rows.size() < k + 2) {
    refuse("tooFewRows", concat({"With ", counted(k, "neighbour"), ", at least ",
                                 counted(k + 2, "row"), " are needed, and there are ",
                                 numberText(rows.size()), ". Use fewer neighbours."}));
  }
  if (rows.size() > mostPlaces) {
    refuse("limit", concat({"Neighbours are found for at most ", counted(mostPlaces, "row"), "."}));
  }
  for (const auto& name : names) finiteExtent(table.column(name), rows, nameExpression(name));
  auto x = numbersAt(table.column(names[0]), rows);
  auto y = numbersAt(table.column(names[1]), rows);
  checkCrowding(x, y);
  Neighbours neighbours(x, y, k);
  return {std::move(x), std::move(y), std::move(neighbours)};
}

std::shared_ptr<const Places> placesOf(const Model& model) {
  const auto* kept = dynamic_cast<const KeptPlaces*>(model.fit().particulars.get());
  if (kept != nullptr && kept->places) return kept->places;
  auto places =
      std::make_shared<const Places>(placesOf(model.table(), model.rows(), model.options()));
  if (kept != nullptr) kept->places = places;
  return places;
}

}  // namespace regression
