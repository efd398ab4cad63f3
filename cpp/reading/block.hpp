#pragma once

// Sixteen bytes of text at a time, in Clang's portable vectors.

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace regression::reading {

inline constexpr std::ptrdiff_t blockSize = 16;
using Block [[gnu::vector_size(blockSize)]] = char;

[[nodiscard]] inline Block blockAt(const char* from) {
  Block block;
  std::memcpy(&block, from, blockSize);
  return block;
}

/// One bit for each byte of a comparison of blocks.
[[nodiscard]] unsigned bitsOf(auto comparison) {
  using Flags [[clang::ext_vector_type(blockSize)]] = bool;
  return __builtin_bit_cast(std::uint16_t, __builtin_convertvector(comparison, Flags));
}

}  // namespace regression::reading
