#include "inference/guess_text.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include "inference/linear_text.hpp"
#include "messages/wording.hpp"

namespace regression {
namespace {

/// With plain marks for those of typeset equations, and with no hats.
std::string plain(std::string text) {
  constexpr auto marks = std::to_array<std::string_view>(
      {"\u2009", " ", "\u00A0", " ",  "\n", " ",  "–",      "-", "×", "*",
       "·",      "*", "²",      "^2", "³",  "^3", "\u0302", "",  "ŷ", "yhat"});
  for (std::size_t i = 0; i < marks.size(); i += 2) {
    for (auto at = text.find(marks[i]); at != std::string::npos; at = text.find(marks[i], at)) {
      text.replace(at, marks[i].size(), marks[i + 1]);
    }
  }
  return text;
}

/// x for a lone predictor and x1, x2, … for several, unless a column has that name.
std::string letterFor(const std::string& subject, const Model& model, bool numbered) {
  const auto& predictors = model.design().predictors;
  for (int p = 0; p < std::ssize(predictors); ++p) {
    if (predictors[p].name != subject) continue;
    std::string letter = concat({"x", numbered || predictors.size() > 1 ? numberText(p + 1) : ""});
    if (model.table().find(letter) == nullptr) return letter;
  }
  return subject;
}

/// As the fitted equation shows it.
std::string written(const Part& part, const std::string& subject) {
  // Bare, "5 a + b" would be taken for 5 I(a + b).
  const bool isSum = subject.contains(" + ") || subject.contains(" - ");
  switch (part.form) {
    case PartForm::value:
    case PartForm::power:
      return concat({isSum ? "(" : "", subject, isSum ? ")" : "",
                     part.form == PartForm::power ? concat({"^", part.detail}) : ""});
    case PartForm::indicator:
      return concat({"[", subject, "=", part.detail, "]"});
    default: {
      const char* const letter = part.form == PartForm::contrast ? "C"
                                 : part.form == PartForm::spline ? "B"
                                                                 : "P";
      return concat({letter, part.detail, "(", subject, ")"});
    }
  }
}

/// The coefficient table's names come first, so that they win over any other spelling.
std::vector<LinearReader::Spelling> spellingsOf(const Model& model) {
  const Design& design = model.design();
  std::vector<LinearReader::Spelling> all;
  for (int k = design.intercept; k < design.size(); ++k) {
    all.push_back({plain(design.columns[k].name), k});
  }
  for (int k = design.intercept; k < design.size(); ++k) {
    for (int lettering = 0; lettering < 3; ++lettering) {
      std::string forwards;
      std::string backwards;
      for (const Part& part : design.columns[k].parts) {
        const std::string factor = written(
            part, lettering > 0 ? letterFor(part.subject, model, lettering > 1) : part.subject);
        const char* const times = forwards.empty() ? "" : "*";
        forwards = concat({forwards, times, factor});
        backwards = concat({factor, times, backwards});
      }
      for (const auto* text : {&forwards, &backwards}) all.push_back({plain(*text), k, true});
    }
  }
  return all;
}

/// What follows the left side, if there is one.
std::string_view rightSide(std::string_view text, const Model& model) {
  const std::string response = plain(displayText(model.design().response));
  const char* const letter = model.table().find("y") == nullptr ? "y" : "yhat";
  for (const char* before : {"", "predicted", "fitted"}) {
    for (const char* name : {response.c_str(), letter, "yhat"}) {
      for (const char* after : {"", "hat", "-hat", "_hat", "^"}) {
        const std::size_t length = spelling(text, concat({before, name, after}));
        const std::size_t sign = text.find_first_not_of(' ', length);
        if (length > 0 && sign < text.size() && (text[sign] == '=' || text[sign] == '~')) {
          return text.substr(sign + 1);
        }
      }
    }
  }
  int depth = 0;
  for (const char c : text) {
    depth += static_cast<int>(c == '(' || c == '[') - static_cast<int>(c == ')' || c == ']');
    if (c == '=' && depth == 0) {
      refuse("syntax", concat({"The left side must be this model's response, ", inQuotes(response),
                               ". You can also leave it out."}));
    }
  }
  return text;
}

class GuessReader final : LinearReader {
 public:
  GuessReader(std::string_view text, const Model& model)
      : LinearReader(text, model.design().size(), spellingsOf(model)), design_(model.design()) {}

  std::vector<double> coefficients() {
    const Vector weights = sum();
    if (!rest().empty()) refuseHere();
    for (const double weight : weights) {
      if (!std::isfinite(weight))
        refuseWith("notFinite", "A number is too large, or divided by 0.");
    }
    const int p = design_.size();
    std::vector<double> found(weights.data(), weights.data() + p);
    if (design_.intercept) {
      found[0] = weights[p];
    } else if (weights[p] != 0) {
      refuseWith("unknownTerm", "This model has no intercept, so no number can stand alone.");
    }
    return found;
  }

 private:
  [[noreturn]] void refuseWith(const char* kind, std::string_view cause) const {
    std::vector<std::string> terms;
    if (design_.intercept) terms.emplace_back("a number");
    for (int k = design_.intercept; k < design_.size(); ++k) {
      terms.push_back(concat(
          {k == design_.intercept ? "multiples of " : "", inQuotes(design_.columns[k].name)}));
    }
    refuse(kind, concat({cause, " The equation can add up ", listed(terms), ".",
                         design_.offset ? " The offset is added for you." : ""}));
  }

  [[noreturn]] void refuseHere() const override {
    refuseWith("syntax", rest().empty()
                             ? "It stops short."
                             : concat({"It cannot be read from ", inQuotes(rest()), "."}));
  }

  [[noreturn]] void refuseName(const std::string& name) const override {
    refuseWith("unknownTerm", concat({inQuotes(name), " is not a term of this model."}));
  }

  [[noreturn]] void refuseProduct() const override {
    refuseWith("notLinear", "The model has no such product or ratio.");
  }

  const Design& design_;
};

}  // namespace

std::vector<double> coefficientsIn(const std::string& equation, const Model& model) {
  // What is cut off is past the reader's limit, which then refuses it.
  const std::string text = plain(equation.substr(0, 100'000));
  return GuessReader(rightSide(text, model), model).coefficients();
}

}  // namespace regression
