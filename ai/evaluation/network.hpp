// The learned part of the evaluation: a small neural network, in integers.
//
// Each piece on its square is an input, with a row of weights for each stage of the game. The rows of the
// pieces present are summed, and the sums are clipped and multiplied in pairs, so that each product answers
// to two patterns at once. One hidden layer, chosen by the phase of the game, turns the products into the log
// odds of winning.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "ai/basics/aligned_vector.hpp"
#include "rules/basics/processor.hpp"

namespace hopscope::ai {

inline constexpr int phase_count = 12;
inline constexpr int most_stages = 4;
inline constexpr int most_inputs_at_once = 50;
inline constexpr int hidden_width = 32;
inline constexpr int width_step = 64;
inline constexpr int greatest_width = 512;

// The fixed-point scales: of a sum, product or hidden value; of a weight after the first layer; and of the
// output.
inline constexpr int activation_one = 512;
inline constexpr int weight_one = 1024;
inline constexpr int verdict_one = activation_one * weight_one;
inline constexpr int greatest_hidden = 8 * activation_one;

// A matrix within a network's weights. Its limit rules out overflow.
struct Layer {
  std::string_view id;
  int rows = 0;
  int columns = 0;
  int one = 0;
  int limit = 0;
  int start = 0;
  bool is_by_phase = false;  // each phase has its own share of the rows

  [[nodiscard]] constexpr int end() const { return start + rows * columns; }
  template <class Weights>
  [[nodiscard]] auto row(Weights& weights, int number) const {
    return std::span(weights).subspan(start + number * columns, columns);
  }
  template <class Weights>
  [[nodiscard]] auto all(Weights& weights) const {
    return std::span(weights).subspan(start, rows * columns);
  }
};

struct Layers {
  // `width` is a multiple of `width_step`, and `stage_count` is from 1 to `most_stages`.
  constexpr Layers(int inputs, int width, int stage_count = 1)
      : stages(stage_count),
        input{"input", stages * inputs, width, activation_one, 980},
        input_bias{"input-bias", 1, width, activation_one, 980, input.end()},
        hidden{"hidden", phase_count * hidden_width, width / 2, weight_one, 8000, input_bias.end(), true},
        hidden_bias{"hidden-bias", phase_count, hidden_width, activation_one, 8000, hidden.end(), true},
        output{"output", phase_count, hidden_width, weight_one, 8000, hidden_bias.end(), true} {}

  [[nodiscard]] constexpr std::array<Layer, 5> all() const {
    return {input, input_bias, hidden, hidden_bias, output};
  }
  [[nodiscard]] constexpr int width() const { return input.columns; }
  [[nodiscard]] constexpr int size() const { return output.end(); }
  [[nodiscard]] constexpr int stage_of(int phase) const { return phase * stages / phase_count; }

  int stages;  // runs of phases, each with input rows of its own
  Layer input;
  Layer input_bias;
  Layer hidden;
  Layer hidden_bias;
  Layer output;
};

struct Network {
  Layers layers;
  AlignedVector<std::int16_t> weights = AlignedVector<std::int16_t>(layers.size());
};

// A piece that has come to a square (+1) or left it (-1).
struct InputChange {
  std::uint16_t input;
  std::int16_t sign;
};

// The first layer's sums for one board, which starts empty. Neighbouring positions differ by a few inputs, so
// the sums are updated incrementally.
class Accumulator {
 public:
  Accumulator(const Network& network, CodePath path);

  // The log odds that the board is worth after these changes, in units of `verdict_one`.
  int verdict_after(std::span<const InputChange> changes, int phase);

 private:
  int plain_verdict(std::span<const InputChange> changes, int phase);
  HOPSCOPE_AVX2 int simd_verdict(std::span<const InputChange> changes, int phase);

  const Network& network_;
  CodePath path_;
  AlignedVector<std::int16_t> sums_;
};

}  // namespace hopscope::ai
