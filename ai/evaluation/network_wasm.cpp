// `Accumulator::plain_verdict` again, eight numbers at a time, for WebAssembly.
#ifdef __wasm_simd128__

#include <array>
#include <bit>

#include <wasm_simd128.h>

#include "ai/evaluation/network.hpp"

namespace hopscope::ai {
namespace {

constexpr int lanes = 8;
constexpr int units_at_once = 4;

v128_t clipped_at(const std::int16_t* sums) {
  return wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(sums), wasm_i16x8_const_splat(0)),
                        wasm_i16x8_const_splat(activation_one - 1));
}

// Holds a block of the sums in registers while all the changes are made to it.
void change_sums(std::span<std::int16_t> sums, const std::int16_t* rows,
                 std::span<const InputChange> changes) {
  constexpr int vectors = width_step / lanes;
  for (std::size_t first = 0; first < sums.size(); first += width_step) {
    std::array<v128_t, vectors> block;
    for (int i = 0; i < vectors; ++i) block[i] = wasm_v128_load(&sums[first + i * lanes]);
    for (const InputChange change : changes) {
      const std::int16_t* row = rows + change.input * sums.size() + first;
      if (change.sign > 0) {
        for (int i = 0; i < vectors; ++i)
          block[i] = wasm_i16x8_add(block[i], wasm_v128_load(row + i * lanes));
      } else {
        for (int i = 0; i < vectors; ++i)
          block[i] = wasm_i16x8_sub(block[i], wasm_v128_load(row + i * lanes));
      }
    }
    for (int i = 0; i < vectors; ++i) wasm_v128_store(&sums[first + i * lanes], block[i]);
  }
}

// The sums of neighbouring lanes, first of one vector and then of the other.
v128_t pair_sums(v128_t a, v128_t b) {
  return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 2, 4, 6), wasm_i32x4_shuffle(a, b, 1, 3, 5, 7));
}

}  // namespace

int Accumulator::simd_verdict(std::span<const InputChange> changes, int phase) {
  const auto& [layers, weights] = network_;
  change_sums(sums_, layers.input.all(weights).data(), changes);

  // There is no multiplication that keeps the top bits unrounded, so a * b / 512 is taken in two halves of a.
  static_assert(activation_one == 512);
  const int pairs = layers.hidden.columns;
  std::array<v128_t, greatest_width / 2 / lanes> products;
  for (int i = 0; i < pairs; i += lanes) {
    const v128_t a = clipped_at(&sums_[i]);
    const v128_t b = clipped_at(&sums_[pairs + i]);
    const v128_t high = wasm_i16x8_mul(wasm_u16x8_shr(a, 4), b);
    const v128_t low = wasm_i16x8_mul(wasm_v128_and(a, wasm_i16x8_const_splat(15)), b);
    products[i / lanes] = wasm_u16x8_shr(wasm_i16x8_add(high, wasm_u16x8_shr(low, 4)), 5);
  }

  v128_t verdict = wasm_i32x4_const_splat(0);
  for (int first = 0; first < hidden_width; first += 2 * units_at_once) {
    const std::int16_t* rows = layers.hidden.row(weights, phase * hidden_width + first).data();
    std::array<v128_t, 2 * units_at_once> parts{};
    for (int i = 0; i < pairs; i += lanes) {
      for (int unit = 0; unit < 2 * units_at_once; ++unit) {
        parts[unit] = wasm_i32x4_add(
            parts[unit], wasm_i32x4_dot_i16x8(products[i / lanes], wasm_v128_load(rows + unit * pairs + i)));
      }
    }
    for (const int unit : {0, units_at_once}) {
      v128_t hidden =
          pair_sums(pair_sums(parts[unit], parts[unit + 1]), pair_sums(parts[unit + 2], parts[unit + 3]));
      hidden = wasm_i32x4_shr(hidden, std::countr_zero(unsigned{weight_one}));
      hidden =
          wasm_i32x4_add(hidden, wasm_i32x4_load16x4(&layers.hidden_bias.row(weights, phase)[first + unit]));
      hidden = wasm_i32x4_min(wasm_i32x4_max(hidden, wasm_i32x4_const_splat(0)),
                              wasm_i32x4_const_splat(greatest_hidden));
      verdict = wasm_i32x4_add(
          verdict,
          wasm_i32x4_mul(hidden, wasm_i32x4_load16x4(&layers.output.row(weights, phase)[first + unit])));
    }
  }
  verdict = pair_sums(verdict, verdict);
  return wasm_i32x4_extract_lane(verdict, 0) + wasm_i32x4_extract_lane(verdict, 1);
}

}  // namespace hopscope::ai

#endif
