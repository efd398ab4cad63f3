#include "formula/packs.hpp"

#include <algorithm>
#include <utility>

namespace regression {
namespace {

constexpr std::size_t fewestMembers = 10;
constexpr double mostCells = 1e5;

bool isAlike(const Pack& a, const Pack& b) {
  return a.factors == b.factors &&
         std::ranges::equal(a.numbers, b.numbers, [](const Piece& x, const Piece& y) {
           return x.kind == y.kind && x.owner == y.owner && x.which == y.which;
         });
}

int cellsOf(const Design& design, int factor) {
  return static_cast<int>(design.factors[factor].levels.size()) + 1;
}

}  // namespace

std::vector<Pack> packsOf(const Design& design, std::span<const int> which, const Vector& shift) {
  std::vector<Pack> packs;
  for (int place = 0; place < std::ssize(which); ++place) {
    Pack own;
    double cell = 0;
    double cells = 1;
    for (const Piece& piece : design.columns[which[place]].pieces) {
      if (piece.kind != Piece::Kind::indicator) {
        own.numbers.push_back(piece);
        continue;
      }
      own.factors.push_back(piece.owner);
      cell = cell * cellsOf(design, piece.owner) + piece.which;
      cells *= cellsOf(design, piece.owner);
    }
    if (own.factors.empty() || cells > mostCells || shift[which[place]] != 0) continue;
    auto pack = std::ranges::find_if(packs, [&](const Pack& other) { return isAlike(other, own); });
    if (pack == packs.end()) {
      own.places.assign(static_cast<std::size_t>(cells), -1);
      packs.push_back(std::move(own));
      pack = packs.end() - 1;
    }
    int& member = pack->places[static_cast<std::size_t>(cell)];
    if (member < 0) pack->members.push_back(member = place);
  }
  std::erase_if(packs, [](const Pack& pack) { return pack.members.size() < fewestMembers; });
  return packs;
}

}  // namespace regression
