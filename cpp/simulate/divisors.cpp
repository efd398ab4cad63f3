#include "simulate/divisors.hpp"

#include <span>

#include "data/describe.hpp"
#include "messages/refusal.hpp"
#include "numeric/moments.hpp"

namespace regression {

Divisors divisorsOf(const Table& table, const DivisorsQuery& query) {
  if (query.size < 2)
    refuse("invalidOption", "A sample needs at least 2 rows to have a covariance.");
  const Points points = pointsOf(table, {.columns = {query.x, query.y}});
  const std::size_t size = query.size;
  Divisors divisors;
  double products = 0;
  for (std::size_t start = 0; start + size <= points.row.size(); start += size) {
    const auto x = std::span(points.columns[0]).subspan(start, size);
    const auto y = std::span(points.columns[1]).subspan(start, size);
    const double meanX = mean(x);
    const double meanY = mean(y);
    for (std::size_t i = 0; i < size; ++i) products += (x[i] - meanX) * (y[i] - meanY);
    const double perSample = products / static_cast<double>(divisors.bySize.size() + 1);
    divisors.bySize.push_back(perSample / query.size);
    divisors.byOneFewer.push_back(perSample / (query.size - 1));
  }
  return divisors;
}

}  // namespace regression
