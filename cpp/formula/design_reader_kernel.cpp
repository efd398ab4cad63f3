#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "formula/design_reader.hpp"
#include "numeric/cross_products.hpp"

namespace regression {
namespace {

std::size_t packedColumns(const std::vector<Pack>& packs) {
  std::size_t count = 0;
  for (const Pack& pack : packs) count += pack.members.size();
  return count;
}

/// The level for each code, from the missing one on. A code with no level has the one past the
/// last.
std::vector<int> levelsOfCodes(const FactorValues& values) {
  std::vector<int> levels(values.column.levels().size() + 1,
                          static_cast<int>(values.codeOfLevel.size()));
  for (int level = 0; const int code : values.codeOfLevel) {
    if (code >= 0) levels[code + 1] = level;
    ++level;
  }
  return levels;
}

/// An indicator or a contrast, from the codes of two rows.
class Dummy {
 public:
  Dummy(const FactorValues& values, const Piece& piece)
      : plus_(values.codeOfLevel[piece.which]),
        minus_(piece.kind == Piece::Kind::contrast ? values.codeOfLevel.back() : missingNumber) {}

  [[nodiscard]] Pair at(const double* codes) const {
    const Pair both = pairAt(codes);
    return (both == plus_ ? twice(1.0) : Pair{}) - (both == minus_ ? twice(1.0) : Pair{});
  }

 private:
  double plus_;
  double minus_;
};

/// Packs a block, and gives the columns that are in no pack.
template <Precision Scalar>
std::vector<int> unpacked(std::vector<int> which, const std::vector<Pack>& packs,
                          Block<Scalar>& block) {
  if (packs.empty()) return which;
  block.pack(static_cast<int>(packs.size()));
  for (const Pack& pack : packs) {
    for (const int place : pack.members) which[place] = -1;
  }
  for (int place = 0, k = block.packed(); k < block.columns(); ++place) {
    if (place == std::ssize(which) || which[place] >= 0)
      std::fill_n(block.places(k++), blockRows, place);
  }
  std::erase(which, -1);
  return which;
}

}  // namespace

template <Precision Scalar>
DesignReader<Scalar>::DesignReader(const Design& design, const Frame& frame, std::vector<int> which,
                                   Vector shift, std::vector<Pack> packs)
    : design_(design),
      frame_(frame),
      shift_(std::move(shift)),
      packs_(std::move(packs)),
      block_(static_cast<int>(which.size() - packedColumns(packs_) + packs_.size()) + 1),
      centres_(design.sources.size()),
      numbers_(blockRows),
      codes_(blockRows),
      factorCodes_(frame.factors.size() * blockRows),
      gatheredAt_(frame.factors.size(), -1) {
  which_ = unpacked(std::move(which), packs_, block_);
  if (!packs_.empty()) {
    for (const auto& factor : frame.factors) levelOfCode_.push_back(levelsOfCodes(factor));
  }
  for (const auto& source : design.sources) units_.push_back(std::ldexp(1.0, -source.exponent));
  for (const auto& basis : design.bases) {
    const int size = std::visit([](const auto& all) { return all.size(); }, basis.functions);
    basisValues_.emplace_back(Matrix::Zero(blockRows, size));
  }
}

template <Precision Scalar>
template <class T>
const T* DesignReader<Scalar>::cellsOf(std::span<const T> cells, std::vector<T>& buffer) const {
  const Rows& rows = frame_.rows;
  if (cells.size() == 1) {
    std::ranges::fill(buffer, cells[0]);
  } else if (rows.isContiguous() && block_.rows() == blockRows) {
    return &cells[start_];
  } else if (rows.isContiguous()) {
    std::copy_n(&cells[start_], block_.rows(), buffer.data());
  } else {
    T* next = buffer.data();
    for (const int row : std::span(rows.indices() + start_, block_.rows())) *next++ = cells[row];
  }
  return buffer.data();
}

template <Precision Scalar>
const double* DesignReader<Scalar>::codesOf(int factor) {
  double* const numbers = &factorCodes_[factor * blockRows];
  if (std::exchange(gatheredAt_[factor], start_) != start_) {
    const std::int32_t* codes = cellsOf(frame_.factors[factor].column.codes(), codes_);
    for (int i = 0; i < blockRows; ++i) numbers[i] = codes[i];
  }
  return numbers;
}

/// WebAssembly has no instruction for this. One load from each cache line keeps far more of them
/// on their way from memory than the loops that then read them do.
template <Precision Scalar>
void DesignReader<Scalar>::prefetch() const {
  constexpr int perLine = 8;
  const int first = frame_.rows[start_];
  const int last = frame_.rows[start_ + block_.rows() - 1];
  if (last - first > 2 * blockRows || block_.columns() <= std::ssize(frame_.sources)) return;
  const auto touch = [&](const Column& column) {
    const volatile double* cells = column.numbers().data();
    if (column.size() == 1) return;
    for (int row = first; row <= last; row += perLine) std::ignore = +cells[row];
  };
  for (const Column& source : frame_.sources) touch(source);
  if (frame_.response) touch(*frame_.response);
}

template <Precision Scalar>
void DesignReader<Scalar>::evaluateBases() {
  for (std::size_t b = 0; b < basisValues_.size(); ++b) {
    const auto& [source, functions] = design_.bases[b];
    const double* x = cellsOf(frame_.sources[source].numbers(), numbers_);
    Matrix& values = basisValues_[b];
    Vector row(values.cols() + 2);
    for (int i = 0; i < block_.rows(); ++i) {
      std::visit([&](const auto& all) { all.evaluate(x[i], {row.begin(), row.end()}); }, functions);
      for (int k = 0; k < values.cols(); ++k) values(i, k) = row[k];
    }
  }
}

template <Precision Scalar>
void DesignReader<Scalar>::multiply(Lanes<Scalar>* column, const Piece& piece) {
  const int pairs = block_.pairs();
  const auto [kind, owner, which] = piece;
  if (kind == Piece::Kind::power) {
    const double* x = cellsOf(frame_.sources[owner].numbers(), numbers_);
    const double unit = units_[owner];
    const double centre = centres_[owner];
    for (int times = 0; times < which; ++times) {
      for (int i = 0; i < pairs; ++i) column[i] *= pairAt(x + 2 * i) * unit - centre;
    }
  } else if (kind == Piece::Kind::basis) {
    const double* x = &basisValues_[owner](0, which);
    for (int i = 0; i < pairs; ++i) column[i] *= pairAt(x + 2 * i);
  } else {
    const double* codes = codesOf(owner);
    const Dummy dummy(frame_.factors[owner], piece);
    for (int i = 0; i < pairs; ++i) column[i] *= dummy.at(codes + 2 * i);
  }
}

template <Precision Scalar>
void DesignReader<Scalar>::fill(Lanes<Scalar>* column, std::span<const Piece> pieces, double by) {
  const int pairs = block_.pairs();
  const Lanes<Scalar> shift = twice(by);
  const bool startsPlain =
      !pieces.empty() && pieces[0].kind == Piece::Kind::power && pieces[0].which == 1;
  if (startsPlain) {
    const double* x = cellsOf(frame_.sources[pieces[0].owner].numbers(), numbers_);
    const double unit = units_[pieces[0].owner];
    const double centre = centres_[pieces[0].owner];
    const auto valueAt = [&](int i) { return Lanes<Scalar>(pairAt(x + 2 * i) * unit - centre); };
    if (pieces.size() == 1) {
      for (int i = 0; i < pairs; ++i) column[i] = valueAt(i) - shift;
      return;
    }
    for (int i = 0; i < pairs; ++i) column[i] = valueAt(i);
  } else if (pieces.size() == 1 && pieces[0].kind >= Piece::Kind::indicator) {
    const double* codes = codesOf(pieces[0].owner);
    const Dummy dummy(frame_.factors[pieces[0].owner], pieces[0]);
    for (int i = 0; i < pairs; ++i) column[i] = Lanes<Scalar>(dummy.at(codes + 2 * i)) - shift;
    return;
  } else {
    std::fill_n(column, pairs, twice(1.0));
  }
  if (pieces.empty()) return;
  for (const auto& piece : pieces.subspan(startsPlain ? 1 : 0)) multiply(column, piece);
  for (int i = 0; i < pairs; ++i) column[i] -= shift;
}

template <Precision Scalar>
void DesignReader<Scalar>::fillPacked(int k) {
  const Pack& pack = packs_[k];
  const int rows = block_.rows();
  fill(block_.column(k), pack.numbers, 0);
  int* places = block_.places(k);
  std::fill_n(places, rows, 0);
  for (const int factor : pack.factors) {
    const std::int32_t* codes = cellsOf(frame_.factors[factor].column.codes(), codes_);
    const int* levels = levelOfCode_[factor].data() + 1;
    const int count = static_cast<int>(design_.factors[factor].levels.size()) + 1;
    for (int i = 0; i < rows; ++i) places[i] = places[i] * count + levels[codes[i]];
  }
  for (int i = 0; i < rows; ++i) {
    const int place = pack.places[places[i]];
    if (place < 0) block_.set(i, k, 0);
    places[i] = place < 0 ? pack.members[0] : place;
  }
}

template <Precision Scalar>
void DesignReader<Scalar>::fillResponse(Lanes<Scalar>* column) {
  const int pairs = block_.pairs();
  const double unit = std::ldexp(1.0, -design_.responseExponent);
  const double* y = cellsOf(frame_.response->numbers(), numbers_);
  for (int i = 0; i < pairs; ++i) column[i] = pairAt(y + 2 * i) * unit;
  if (frame_.offset) {
    const double* offset = cellsOf(frame_.offset->numbers(), numbers_);
    for (int i = 0; i < pairs; ++i) column[i] -= pairAt(offset + 2 * i) * unit;
  }
  const Pair shift = twice(shift_[design_.size()]);
  for (int i = 0; i < pairs; ++i) column[i] -= shift;
}

template <Precision Scalar>
bool DesignReader<Scalar>::next() {
  start_ += block_.rows();
  block_.setRows(std::min(blockRows, frame_.rows.size() - start_));
  if (block_.rows() == 0) return false;
  prefetch();
  evaluateBases();
  for (int j = 0; j < block_.packed(); ++j) fillPacked(j);
  for (int j = block_.packed(); const int k : which_) {
    fill(block_.column(j++), design_.columns[k].pieces, shift_[k]);
  }
  if (frame_.response) fillResponse(block_.column(block_.columns() - 1));
  if (block_.rows() < blockRows) block_.clearPadding();
  return true;
}

template <Precision Scalar>
void DesignReader<Scalar>::applyWeights() {
  if (!frame_.weights) return;
  const double* weights = cellsOf(frame_.weights->numbers(), numbers_);
  std::array<Pair, blockRows / 2> roots{};
  for (int i = 0; i < block_.rows(); ++i) roots[i / 2][i % 2] = std::sqrt(weights[i]);
  scaleRows(block_, roots.data());
}

template class DesignReader<double>;
template class DesignReader<Extended>;

std::vector<int> allColumns(const Design& design) {
  std::vector<int> columns(design.size());
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

MatrixOf<Extended> designRows(const Design& design, const Frame& frame) {
  MatrixOf<Extended> rows(design.size(), frame.rows.size());
  DesignReader<Extended> reader(design, frame, allColumns(design), Vector::Zero(design.size() + 1));
  while (reader.next()) {
    for (int i = 0; i < reader.block().rows(); ++i) {
      for (int k = 0; k < design.size(); ++k) rows(k, reader.start() + i) = reader.block().at(i, k);
    }
  }
  return rows;
}

}  // namespace regression
