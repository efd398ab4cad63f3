#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

#include "formula/design_reader.hpp"
#include "numeric/cross_products.hpp"

namespace regression {
namespace {

Pair pairAt(const double* cells, int pair) {
  Pair lanes;
  std::memcpy(&lanes, cells + 2 * pair, sizeof lanes);
  return lanes;
}

}  // namespace

template <Precision Scalar>
DesignReader<Scalar>::DesignReader(const Design& design, const Frame& frame, std::vector<int> which,
                                   Vector shift)
    : design_(design),
      frame_(frame),
      which_(std::move(which)),
      shift_(std::move(shift)),
      block_(static_cast<int>(which_.size()) + 1),
      numbers_(blockRows),
      codes_(blockRows) {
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
  } else {
    for (int i = 0; i < block_.rows(); ++i) buffer[i] = cells[rows[start_ + i]];
  }
  return buffer.data();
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
      values.row(i) = row.head(values.cols());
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
    for (int times = 0; times < which; ++times) {
      for (int i = 0; i < pairs; ++i) column[i] *= pairAt(x, i) * unit;
    }
    return;
  }
  if (kind != Piece::Kind::basis) {
    const auto& [categories, codeOfLevel] = frame_.factors[owner];
    const std::int32_t* codes = cellsOf(categories.codes(), codes_);
    const int plus = codeOfLevel[which];
    const int minus = codeOfLevel.back();
    const int opposed = kind == Piece::Kind::contrast;
    double* dummy = numbers_.data();
    for (int i = 0; i < 2 * pairs; ++i)
      dummy[i] = (codes[i] == plus) - (opposed & (codes[i] == minus));
  }
  const double* x = kind == Piece::Kind::basis ? &basisValues_[owner](0, which) : numbers_.data();
  for (int i = 0; i < pairs; ++i) column[i] *= pairAt(x, i);
}

template <Precision Scalar>
void DesignReader<Scalar>::fill(Lanes<Scalar>* column, int k) {
  const int pairs = block_.pairs();
  const auto& pieces = design_.columns[k].pieces;
  const Lanes<Scalar> shift = twice(shift_[k]);
  if (pieces.size() == 1 && pieces[0].kind == Piece::Kind::power && pieces[0].which == 1) {
    const double* x = cellsOf(frame_.sources[pieces[0].owner].numbers(), numbers_);
    const double unit = units_[pieces[0].owner];
    for (int i = 0; i < pairs; ++i) column[i] = Lanes<Scalar>(pairAt(x, i) * unit) - shift;
    return;
  }
  std::fill_n(column, pairs, twice(1.0));
  if (pieces.empty()) return;
  for (const auto& piece : pieces) multiply(column, piece);
  for (int i = 0; i < pairs; ++i) column[i] -= shift;
}

template <Precision Scalar>
void DesignReader<Scalar>::fillResponse(Lanes<Scalar>* column) {
  const int pairs = block_.pairs();
  const double unit = std::ldexp(1.0, -design_.responseExponent);
  const double* y = cellsOf(frame_.response->numbers(), numbers_);
  for (int i = 0; i < pairs; ++i) column[i] = pairAt(y, i) * unit;
  if (frame_.offset) {
    const double* offset = cellsOf(frame_.offset->numbers(), numbers_);
    for (int i = 0; i < pairs; ++i) column[i] -= pairAt(offset, i) * unit;
  }
  const Pair shift = twice(shift_[design_.size()]);
  for (int i = 0; i < pairs; ++i) column[i] -= shift;
}

template <Precision Scalar>
bool DesignReader<Scalar>::next() {
  start_ += block_.rows();
  block_.setRows(std::min(blockRows, frame_.rows.size() - start_));
  if (block_.rows() == 0) return false;
  evaluateBases();
  for (int j = 0; const int k : which_) fill(block_.column(j++), k);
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
