#include "models/link.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "numeric/normal_height.hpp"

namespace regression {

double meanAt(Link link, double linear) {
  switch (link) {
    case Link::identity:
      return linear;
    case Link::logit:
      return 1 / (1 + std::exp(-linear));
    case Link::probit:
      return std::erfc(-linear / std::numbers::sqrt2) / 2;
    case Link::log:
      return std::exp(linear);
  }
  std::unreachable();
}

double meanSlopeAt(Link link, double linear) {
  switch (link) {
    case Link::identity:
      return 1;
    case Link::logit:
      return meanAt(link, linear) * meanAt(link, -linear);
    case Link::probit:
      return normalHeight(linear);
    case Link::log:
      return std::exp(linear);
  }
  std::unreachable();
}

}  // namespace regression
