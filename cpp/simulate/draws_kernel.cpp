#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "numeric/block.hpp"
#include "numeric/dense.hpp"
#include "numeric/tile.hpp"
#include "simulate/draws.hpp"

namespace regression {
namespace {

/// The products of columns are formed once for this many resamples.
constexpr int batch = 24;

using Factors = std::vector<std::pair<const double*, const double*>>;

/// The pairs of columns of [Q e] whose sums a fit needs: the upper triangle, by columns.
Factors factorsOf(const WeightedRows& rows) {
  const auto p = rows.q.cols();
  Factors factors;
  for (int j = 0; j <= p; ++j) {
    const double* right = j < p ? rows.q.col(j).data() : rows.residuals.data();
    for (int i = 0; i <= j && i < p; ++i) factors.emplace_back(rows.q.col(i).data(), right);
  }
  if (factors.size() % 2 == 1) factors.push_back(factors.back());
  return factors;
}

/// Adds two products, each weighted by the counts of each resample, to the rows from `first`.
void addWeighted(const Block<double>& products, const Block<double>& counts, int first,
                 Matrix& sums) {
  for (int b = 0; b < batch; b += 3) {
    const auto tile =
        tileOf({products.numbers(0), products.numbers(1)},
               {counts.numbers(b), counts.numbers(b + 1), counts.numbers(b + 2)}, counts.pairs());
    for (int j = 0; j < 3; ++j) {
      for (int i = 0; i < 2; ++i) sums(first + i, b + j) += tile[j][i][0] + tile[j][i][1];
    }
  }
}

/// How often each of a block's rows was drawn, from the tallies of each resample in turn.
void readCounts(std::span<const std::uint8_t> tallies, std::span<const int> clusters, int start,
                Block<double>& counts) {
  const int length = counts.rows();
  for (int b = 0; b < batch; ++b) {
    const std::uint8_t* tally = &tallies[b * (tallies.size() / batch)];
    double* cells = counts.numbers(b);
    if (clusters.empty()) std::copy_n(tally + start, length, cells);
    for (int i = 0; !clusters.empty() && i < length; ++i) cells[i] = tally[clusters[start + i]];
  }
  counts.clearPadding();
}

/// Solves normal equations that are packed as by `factorsOf`. The whole sample has the identity
/// there, so a tiny pivot is a direction that the resample lacks, and then the result is empty.
[[gnu::noinline]] Vector solvePacked(const double* packed, int p) {
  Matrix products(p + 1, p + 1);
  for (int j = 0; j <= p; ++j) {
    const int length = std::min(j + 1, p);
    std::copy_n(packed, length, products.col(j).data());
    packed += length;
  }
  products(p, p) = 0;
  const Triangle triangle = Triangle::ofCrossProducts(std::move(products));
  for (int j = 0; j < p; ++j) {
    if (triangle.matrix()(j, j) < 1e-6) return {};
  }
  return triangle.regression();
}

}  // namespace

std::vector<Vector> drawRows(const WeightedRows& rows, std::span<const int> clusters, int count,
                             Random& random) {
  const auto n = static_cast<int>(rows.q.rows());
  const int units = clusters.empty() ? n : std::ranges::max(clusters) + 1;
  const Factors factors = factorsOf(rows);
  // The chance that one unit is drawn 256 times is below 1e-500.
  std::vector<std::uint8_t> tallies(static_cast<std::size_t>(units) * batch);
  Block<double> counts(batch);
  Block<double> products(2);
  Matrix sums(factors.size(), batch);
  std::vector<Vector> moves;
  for (int done = 0; done < count; done += batch) {
    const int size = std::min(batch, count - done);
    std::ranges::fill(tallies, 0);
    Random local = random;  // A store of bytes could alias the caller's, and keep it in memory.
    for (int b = 0; b < size; ++b) {
      std::uint8_t* tally = &tallies[b * units];
      for (int i = 0; i < units; ++i) ++tally[local.below(units)];
    }
    random = local;
    sums.setZero();
    for (int start = 0; start < n; start += blockRows) {
      const int length = std::min(blockRows, n - start);
      counts.setRows(length);
      readCounts(tallies, clusters, start, counts);
      for (int m = 0; const auto& [left, right] : factors) {
        double* cells = products.numbers(m % 2);
        for (int i = 0; i < length; ++i) cells[i] = left[start + i] * right[start + i];
        if (++m % 2 == 0) addWeighted(products, counts, m - 2, sums);
      }
    }
    for (int b = 0; b < size; ++b) {
      Vector move = solvePacked(sums.col(b).data(), static_cast<int>(rows.q.cols()));
      if (move.size() > 0) moves.push_back(std::move(move));
    }
  }
  return moves;
}

std::vector<Vector> drawResiduals(const WeightedRows& rows, int count, Random& random) {
  const auto n = static_cast<int>(rows.q.rows());
  double mean = 0;
  double squares = 0;
  for (const double residual : rows.residuals) mean += residual / n;
  for (const double residual : rows.residuals) squares += (residual - mean) * (residual - mean);
  const double variance = (squares + n * mean * mean) / static_cast<double>(n - rows.q.cols());
  const double scale = squares > 0 ? std::sqrt(variance * n / squares) : 0;
  std::vector<Vector> moves(count);
  Vector drawn(n);
  for (Vector& move : moves) {
    for (double& value : drawn) value = scale * (rows.residuals[random.below(n)] - mean);
    move = transposeTimes(rows.q, drawn);
  }
  return moves;
}

std::vector<Vector> drawShuffles(WeightedRows rows, int count, Random& random) {
  std::vector<Vector> all(count);
  for (Vector& effects : all) {
    for (auto i = static_cast<int>(rows.q.rows()) - 1; i > 0; --i) {
      std::swap(rows.residuals[i], rows.residuals[random.below(i + 1)]);
    }
    effects = transposeTimes(rows.q, rows.residuals);
  }
  return all;
}

}  // namespace regression
