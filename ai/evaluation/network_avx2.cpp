// `Accumulator::plain_verdict` again, sixteen numbers at a time.
#ifdef __x86_64__

#include <bit>

#include <immintrin.h>

#include "ai/evaluation/network.hpp"

// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays)
namespace hopscope::ai {
namespace {

using Vector = __m256i;
constexpr int lanes = 16;
constexpr int units_at_once = 8;

HOPSCOPE_AVX2 Vector vector_at(const std::int16_t* numbers) {
  return _mm256_load_si256(reinterpret_cast<const Vector*>(numbers));
}

HOPSCOPE_AVX2 Vector widened_at(const std::int16_t* numbers) {
  return _mm256_cvtepi16_epi32(_mm_load_si128(reinterpret_cast<const __m128i*>(numbers)));
}

HOPSCOPE_AVX2 Vector clipped_at(const std::int16_t* sums) {
  return _mm256_min_epi16(_mm256_max_epi16(vector_at(sums), Vector{}), _mm256_set1_epi16(activation_one - 1));
}

// Holds a stretch of the sums in registers while all the changes are made to it.
template <int Vectors>
HOPSCOPE_AVX2 void change_sums(std::span<std::int16_t> sums, const std::int16_t* rows,
                               std::span<const InputChange> changes) {
  for (std::size_t first = 0; first < sums.size(); first += Vectors * lanes) {
    Vector stretch[Vectors];
    for (int i = 0; i < Vectors; ++i) stretch[i] = vector_at(&sums[first + i * lanes]);
    for (const InputChange change : changes) {
      const std::int16_t* row = rows + change.input * sums.size() + first;
      const Vector sign = _mm256_set1_epi16(change.sign);
      for (int i = 0; i < Vectors; ++i)
        stretch[i] = _mm256_add_epi16(stretch[i], _mm256_sign_epi16(vector_at(row + i * lanes), sign));
    }
    for (int i = 0; i < Vectors; ++i)
      _mm256_store_si256(reinterpret_cast<Vector*>(&sums[first + i * lanes]), stretch[i]);
  }
}

// The totals of eight vectors, as one.
HOPSCOPE_AVX2 Vector totals_of(const Vector* parts) {
  const Vector low =
      _mm256_hadd_epi32(_mm256_hadd_epi32(parts[0], parts[1]), _mm256_hadd_epi32(parts[2], parts[3]));
  const Vector high =
      _mm256_hadd_epi32(_mm256_hadd_epi32(parts[4], parts[5]), _mm256_hadd_epi32(parts[6], parts[7]));
  return _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                          _mm256_permute2x128_si256(low, high, 0x31));
}

HOPSCOPE_AVX2 int total_of(Vector parts) {
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(parts), _mm256_extracti128_si256(parts, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

}  // namespace

HOPSCOPE_AVX2 int Accumulator::simd_verdict(std::span<const InputChange> changes, int phase) {
  const auto& [layers, weights] = network_;
  constexpr int short_stretch = width_step / lanes;
  const std::int16_t* inputs = layers.input.all(weights).data();
  if (layers.width() % (2 * width_step) == 0) {
    change_sums<2 * short_stretch>(sums_, inputs, changes);
  } else {
    change_sums<short_stretch>(sums_, inputs, changes);
  }

  // Multiplying keeps the top 16 bits, so shifting up by 7 in all divides by 512.
  static_assert(activation_one == 512);
  const int pairs = layers.hidden.columns;
  Vector products[greatest_width / 2 / lanes];
  for (int i = 0; i < pairs; i += lanes) {
    products[i / lanes] =
        _mm256_mulhi_epu16(_mm256_slli_epi16(clipped_at(&sums_[i]), 7), clipped_at(&sums_[pairs + i]));
  }

  Vector verdict{};
  for (int first = 0; first < hidden_width; first += units_at_once) {
    const std::int16_t* rows = layers.hidden.row(weights, phase * hidden_width + first).data();
    Vector parts[units_at_once]{};
    for (int i = 0; i < pairs; i += lanes) {
      for (int unit = 0; unit < units_at_once; ++unit) {
        parts[unit] = _mm256_add_epi32(
            parts[unit], _mm256_madd_epi16(products[i / lanes], vector_at(rows + unit * pairs + i)));
      }
    }
    Vector hidden = _mm256_srai_epi32(totals_of(parts), std::countr_zero(unsigned{weight_one}));
    hidden = _mm256_add_epi32(hidden, widened_at(&layers.hidden_bias.row(weights, phase)[first]));
    hidden = _mm256_min_epi32(_mm256_max_epi32(hidden, Vector{}), _mm256_set1_epi32(greatest_hidden));
    verdict = _mm256_add_epi32(
        verdict, _mm256_mullo_epi32(hidden, widened_at(&layers.output.row(weights, phase)[first])));
  }
  return total_of(verdict);
}

}  // namespace hopscope::ai
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)

#endif
