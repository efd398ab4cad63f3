#include "reading/records.hpp"

#include <algorithm>
#include <utility>

namespace regression::reading {

int Record::filled() const {
  return size() - static_cast<int>(std::ranges::count(cells, std::string_view{}));
}

std::vector<Record> Scanner::take(std::size_t count) {
  std::vector<Record> records;
  for (Record record; records.size() < count && next(record);) records.push_back(record);
  return records;
}

int commonest(const std::vector<int>& counts) {
  if (counts.empty()) return 0;
  std::vector<int> frequency(std::ranges::max(counts) + 1);
  for (const int count : counts) ++frequency[count];
  return static_cast<int>(frequency.rend() -
                          std::max_element(frequency.rbegin(), frequency.rend())) -
         1;
}

}  // namespace regression::reading
