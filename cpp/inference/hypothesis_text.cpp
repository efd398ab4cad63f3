#include "inference/hypothesis_text.hpp"

#include "inference/linear_text.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

std::vector<LinearReader::Spelling> spellingsOf(const CoefficientSpace& space) {
  std::vector<LinearReader::Spelling> all;
  for (int k = 0; const auto& name : space.names()) all.push_back({name, k++});
  if (space.names()[0] == "(Intercept)") {
    for (const char* name : {"Intercept", "intercept"}) all.push_back({name, 0, true});
  }
  return all;
}

class HypothesisReader final : LinearReader {
 public:
  HypothesisReader(std::string_view text, const CoefficientSpace& space)
      : LinearReader(text, space.size(), spellingsOf(space)), space_(space) {}

  std::vector<Vector> equations() {
    const int p = space_.size();
    std::vector<Vector> all;
    while (true) {
      while (take({";", ",", "\n"})) continue;
      if (rest().empty()) return all;
      const std::size_t first = all.size();
      do all.push_back(sum());
      while (take({"==", "="}));
      Vector last = Vector::Zero(p + 1);
      if (all.size() > first + 1) {
        last = all.back();
        all.pop_back();
      }
      for (std::size_t i = first; i < all.size(); ++i) (all[i] -= last)[p] *= -1;
      if (!rest().empty() && !take({";", ",", "\n"})) refuseHere();
    }
  }

 private:
  [[noreturn]] void refuseHere() const override {
    if (rest().empty()) refuse("syntax", "The hypothesis stops short. Finish it, as in a = 2*b.");
    const bool orders = rest()[0] == '<' || rest()[0] == '>' || rest()[0] == '!';
    refuse("syntax", concat({"The hypothesis cannot be read from ", inQuotes(rest()), ". ",
                             orders ? "State the null hypothesis, with “=”."
                                    : "It takes coefficients, numbers, brackets and + − * / =."}));
  }

  [[noreturn]] void refuseName(const std::string& name) const override { space_.refuseName(name); }

  [[noreturn]] void refuseProduct() const override {
    refuse("notLinear",
           "A hypothesis can multiply or divide a coefficient only by a number. In place of "
           "a/b = 2, write a = 2*b.");
  }

  const CoefficientSpace& space_;
};

}  // namespace

std::vector<Vector> equationsIn(std::string_view text, const CoefficientSpace& space) {
  return HypothesisReader(text, space).equations();
}

}  // namespace regression
