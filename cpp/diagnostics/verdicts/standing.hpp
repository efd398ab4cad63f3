#pragma once

#include <string>
#include <vector>

#include "diagnostics/verdicts/assumption.hpp"

namespace regression {

/// How one row, or a few of a kind, stand out. The numbers are those of the first.
struct Standing {
  Verdict verdict = Verdict::fine;
  Sign sign = Sign::none;
  double cook = 0;
  double studentized = 0;
  std::vector<int> positions;
};

/// `names` are the rows'. A cluster is influential only as a whole.
[[nodiscard]] std::string messageOf(const Standing& standing, const std::string& names,
                                    bool isCluster);

}  // namespace regression
