#pragma once

#include <memory>
#include <vector>

#include "models/model.hpp"
#include "numeric/neighbours.hpp"

namespace regression {

/// Where the fitted rows lie, by the options `coordinates` and `neighbors`.
struct Places {
  std::vector<double> x;
  std::vector<double> y;
  Neighbours neighbours;
};

/// The two columns, or none if the options name none. Refuses options that cannot give places.
[[nodiscard]] std::vector<std::string> coordinateColumns(const Table& table,
                                                         const FitOptions& options);

[[nodiscard]] Places placesOf(const Table& table, const Rows& rows, const FitOptions& options);

/// The particulars of least squares with coordinates, whose tests and map share one search.
struct KeptPlaces : Particulars {
  mutable std::shared_ptr<const Places> places;
};

[[nodiscard]] std::shared_ptr<const Places> placesOf(const Model& model);

}  // namespace regression
