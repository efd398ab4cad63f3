#include <algorithm>
#include <array>
#include <cstring>

#include "formula/tape.hpp"
#include "numeric/dense.hpp"

namespace regression {
namespace {

/// Each step is taken on this many rows before the next.
constexpr int together = Worked::rows;

/// One step on those rows. `effect` is the derivative of the curve by its value.
struct Strip : Worked {
  std::array<double, together> effect;
};

/// Zero times infinity counts as zero, as it does in the limit for (x / a)^b at x = 0.
[[gnu::noinline]] void passBack(const Strip& own, int operand, Strip& earlier) {
  for (int i = 0; i < together; i += 2) {
    const Pair effect = pairAt(&own.effect[i]);
    const Pair slope = pairAt(&own.slopes[operand][i]);
    const Pair sum =
        pairAt(&earlier.effect[i]) + (effect != 0 && slope != 0 ? effect * slope : Pair{});
    std::memcpy(&earlier.effect[i], &sum, sizeof sum);
  }
}

}  // namespace

Matrix Tape::run(const Vector& parameters, const Matrix& inputs) const {
  Matrix result = Matrix::Zero(inputs.rows(), parameters.size() + 1);
  std::vector<Strip> strips(steps_.size());
  for (int start = 0; start < inputs.rows(); start += together) {
    const int count = std::min<int>(together, inputs.rows() - start);
    for (Strip* own = strips.data(); const auto [operation, first, second] : steps_) {
      if (operation != nullptr) {
        operation->apply(strips[first], strips[second], count, *own);
      } else if (first < 0) {
        std::copy_n(&inputs(start, second), count, own->value.data());
      } else if (start == 0) {
        own->value.fill(parameters[first]);
      }
      own++->effect.fill(0);
    }
    std::copy_n(strips.back().value.data(), count, &result(start, parameters.size()));
    strips.back().effect.fill(1);
    for (auto s = std::ssize(steps_) - 1; s >= 0; --s) {
      const auto [operation, first, second] = steps_[s];
      for (int k = 0; operation != nullptr && k < operation->operands; ++k) {
        passBack(strips[s], k, strips[k == 0 ? first : second]);
      }
      if (operation == nullptr && first >= 0)
        addMultiple(&result(start, first), 1, strips[s].effect.data(), count);
    }
  }
  return result;
}

}  // namespace regression
