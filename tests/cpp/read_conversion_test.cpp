#include <doctest/doctest.h>

#include <cmath>
#include <string>
#include <vector>

#include "reading/conversion.hpp"

using namespace regression;

TEST_CASE("a typed cell is a number, is missing, or is neither") {
  CHECK(cellAsNumber(" −1,234.5 ") == -1234.5);
  CHECK(cellAsNumber("1,5") == 1.5);
  CHECK(cellAsNumber("1,500") == 1500);
  CHECK(std::isnan(*cellAsNumber("NA")));
  CHECK(std::isnan(*cellAsNumber("")));
  CHECK_FALSE(cellAsNumber("11O4"));
  CHECK_FALSE(cellAsNumber("1e999"));
}

TEST_CASE("a typed date that could be two needs an order") {
  CHECK(cellAsDate("1970-01-02 12:00") == 1.5);
  CHECK(cellAsDate("13/1/1970") == 12);
  CHECK(cellAsDate("1/13/1970") == 12);
  CHECK_FALSE(cellAsDate("1/2/1970"));
  CHECK(cellAsDate("1/2/1970", DateOrder::dayFirst) == 31);
  CHECK(cellAsDate("1/2/1970", DateOrder::monthFirst) == 1);
  CHECK_FALSE(cellAsDate("1970-02-30"));
}

TEST_CASE("numbers become categories in rising order, and come back") {
  const Column numbers = Column::ofNumbers("x", {10, 2, missingNumber, 2.5, 10});
  const Column categories = withKind(numbers, ColumnKind::category);
  CHECK(categories.levels() == std::vector<std::string>{"2", "2.5", "10"});
  const Column back = withKind(categories, ColumnKind::number);
  for (int row = 0; row < numbers.size(); ++row) CHECK(back.text(row) == numbers.text(row));
}

TEST_CASE("labels become numbers by the decimal mark that they show together") {
  const Column labels = Column::ofLabels("x", {{0, 1, 2}, {"1,250", "2,5", "many"}});
  const Column numbers = withKind(labels, ColumnKind::number);
  CHECK(numbers.numbers()[0] == 1.25);
  CHECK(numbers.isMissing(2));
  CHECK(withKind(Column::ofLogicals("b", {1, 0}), ColumnKind::number).numbers()[0] == 1);
}

TEST_CASE("years, packed digits and serial numbers become dates") {
  const Column dates =
      withKind(Column::ofNumbers("x", {1998, 20240309, 45296, 20241340}), ColumnKind::date);
  CHECK(dates.text(0) == "1998-01-01");
  CHECK(dates.text(1) == "2024-03-09");
  CHECK(dates.text(2) == "2024-01-05");
  CHECK(dates.isMissing(3));
}
