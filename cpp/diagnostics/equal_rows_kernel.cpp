#include <bit>
#include <cstdint>

#include "diagnostics/equal_rows.hpp"
#include "formula/design_reader.hpp"
#include "numeric/random.hpp"

namespace regression {
namespace {

std::vector<std::uint64_t> fingerprintsOf(const Design& design, const Frame& frame) {
  std::vector<std::uint64_t> prints(frame.rows.size());
  const Vector shift = Vector::Zero(design.size() + 1);
  DesignReader<double> reader(design, frame, allColumns(design), shift,
                              packsOf(design, allColumns(design), shift));
  const Block<double>& block = reader.block();
  while (reader.next()) {
    for (int k = 0; k < block.columns() - 1; ++k) {
#pragma clang loop vectorize(disable) unroll(disable)
      for (int i = 0; i < block.rows(); ++i) {
        const double cell = block.at(i, k);
        if (cell == 0) continue;
        std::uint64_t& print = prints[reader.start() + i];
        print = Random::mixed(Random::mixed(print + 1 + block.placeAt(i, k)) ^
                              std::bit_cast<std::uint64_t>(cell));
      }
    }
  }
  return prints;
}

}  // namespace

EqualRows equalRowsOf(const Design& design, const Frame& frame) {
  const auto prints = fingerprintsOf(design, frame);
  // An open hash table of the first row that has each fingerprint.
  std::vector<int> firsts(std::bit_ceil(2 * prints.size()), -1);
  const std::size_t mask = firsts.size() - 1;
  EqualRows equal{std::vector<int>(prints.size())};
  for (int i = 0; i < frame.rows.size(); ++i) {
    std::size_t slot = prints[i] & mask;
    while (firsts[slot] >= 0 && prints[firsts[slot]] != prints[i]) slot = (slot + 1) & mask;
    if (firsts[slot] < 0) firsts[slot] = i;
    equal.groups[i] = firsts[slot] == i ? equal.count++ : equal.groups[firsts[slot]];
  }
  return equal;
}

}  // namespace regression
