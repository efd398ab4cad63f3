#pragma once

// A saved model may come from a damaged file, so each index and length is checked before its use.

#include <vector>

#include "models/saved_model.hpp"

namespace regression {

/// Refuses the model as damaged, unless this holds.
void checkSaved(bool holds);

template <class Items>
void checkIndex(int index, const Items& items) {
  checkSaved(index >= 0 && index < std::ssize(items));
}

[[nodiscard]] Design designFrom(const SavedDesign& saved);
[[nodiscard]] std::vector<Profile> profilesFrom(const SavedDesign& saved, const Design& design);

}  // namespace regression
