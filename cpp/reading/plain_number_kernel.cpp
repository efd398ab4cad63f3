#include <fast_float/fast_float.h>

#include <memory>

#include "reading/cell.hpp"

namespace regression::reading {

[[gnu::flatten]] double plainNumber(std::string_view text, char mark) {
  using fast_float::chars_format;
  const fast_float::parse_options format{chars_format::general | chars_format::no_infnan, mark};
  const char* end = std::to_address(text.end());

  double value = 0;
  const auto [stop, error] =
      fast_float::from_chars_advanced(std::to_address(text.begin()), end, value, format);
  // A number too small for a double is reported as out of range too, and is rightly 0.
  const bool read = error == std::errc{} || (error == std::errc::result_out_of_range && value == 0);
  return read && stop == end ? value : missingNumber;
}

}  // namespace regression::reading
