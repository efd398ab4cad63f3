#include "messages/wording.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace regression;

TEST_CASE("numbers are written as R deparses them") {
  CHECK(numberText(25) == "25");
  CHECK(numberText(-0.5) == "-0.5");
  CHECK(numberText(10000) == "10000");
  CHECK(numberText(100000) == "1e+05");
  CHECK(numberText(123456) == "123456");
  CHECK(numberText(0.001) == "0.001");
  CHECK(numberText(0.0001) == "1e-04");
  CHECK(numberText(0.00012) == "0.00012");
  CHECK(numberText(0.1 + 0.2) == "0.3");
  CHECK(numberText(1.0 / 3) == "0.333333333333333");
  CHECK(numberText(-1.5e300) == "-1.5e+300");
}

TEST_CASE("a slip, another case or an abbreviation finds its name, and a stranger finds none") {
  const std::vector<std::string> names{"mpg", "disp", "hp", "wt", "Life Exp"};
  CHECK(nearestName("mgp", names) == "mpg");
  CHECK(nearestName("WT", names) == "wt");
  CHECK(nearestName("weight", names) == "wt");
  CHECK(nearestName("horsepower", names) == "hp");
  CHECK(nearestName("life_exp", names) == "Life Exp");
  CHECK_FALSE(nearestName("colour", names).has_value());
}

TEST_CASE("a long list says how many are left out") {
  CHECK(listedRows(std::vector{4}) == "row 4");
  CHECK(listedRows(std::vector{4, 7, 9}) == "rows 4, 7 and 9");
  CHECK(listedRows(std::vector<int>(1520, 1)).ends_with("1, 1 and 1,500 others"));
}
