#pragma once

// The same design, fitted again to other rows or to another response.

#include <memory>
#include <span>
#include <vector>

#include "models/model.hpp"

namespace regression {

/// A model on some of its rows, in any order. When those are all its rows as they stand, it is the
/// model itself, which must outlive it.
class Subfit {
 public:
  /// `positions` index `model.rows()`. Rows of weight zero are passed over.
  Subfit(const Model& model, std::span<const int> positions);
  /// On every row that has some weight.
  explicit Subfit(const Model& model);

  const Model& operator*() const { return refit_ ? *refit_ : *whole_; }
  const Model* operator->() const { return &**this; }

 private:
  const Model* whole_;
  std::shared_ptr<const Model> refit_;
};

/// 0, …, n − 1 if that is at most `most` numbers, and otherwise one from each of `most` equal
/// stretches. The draw is random, so that it cannot fall in step with a cycle, and always the same.
[[nodiscard]] std::vector<int> thinned(int n, int most);

/// The positions of the rows that have some weight, thinned to at most `most`.
[[nodiscard]] std::vector<int> thinnedPositions(const Model& model, int most);

/// The model with another response, given for each fitted row and of moderate size, and no offset.
[[nodiscard]] Model withResponse(const Model& model, std::span<const double> response);

}  // namespace regression
