#include "ai/evaluation/network.hpp"

#include <algorithm>
#include <numeric>

namespace hopscope::ai {

Accumulator::Accumulator(const Network& network, CodePath path) : network_(network), path_(path) {
  const auto bias = network.layers.input_bias.all(network.weights);
  sums_.assign(bias.begin(), bias.end());
}

int Accumulator::verdict_after(std::span<const InputChange> changes, int phase) {
#if defined(__x86_64__) || defined(__wasm_simd128__)
  if (path_ == CodePath::Simd) return simd_verdict(changes, phase);
#endif
  return plain_verdict(changes, phase);
}

int Accumulator::plain_verdict(std::span<const InputChange> changes, int phase) {
  const auto& [layers, weights] = network_;
  for (const InputChange change : changes) {
    const auto row = layers.input.row(weights, change.input);
    for (std::size_t i = 0; i < row.size(); ++i)
      sums_[i] = static_cast<std::int16_t>(sums_[i] + change.sign * row[i]);
  }

  const auto clipped = [&](int i) { return std::clamp<std::int16_t>(sums_[i], 0, activation_one - 1); };
  const int pairs = layers.hidden.columns;
  std::array<std::int16_t, greatest_width / 2> products{};
  for (int i = 0; i < pairs; ++i)
    products[i] = static_cast<std::int16_t>(clipped(i) * clipped(pairs + i) / activation_one);

  int verdict = 0;
  for (int unit = 0; unit < hidden_width; ++unit) {
    const auto row = layers.hidden.row(weights, phase * hidden_width + unit);
    const int sum = std::inner_product(row.begin(), row.end(), products.begin(), 0) +
                    layers.hidden_bias.row(weights, phase)[unit] * weight_one;
    verdict += std::clamp(sum / weight_one, 0, greatest_hidden) * layers.output.row(weights, phase)[unit];
  }
  return verdict;
}

}  // namespace hopscope::ai
