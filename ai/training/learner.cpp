#include "ai/training/learner.hpp"

#include <numeric>

#include "rules/board/bitboard.hpp"

namespace hopscope::ai {
namespace {

constexpr float greatest_hidden_value = float{greatest_hidden} / activation_one;

void add_times(std::span<float> sums, const float* terms, float factor) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += factor * terms[i];
}

// It sums in a fixed number of lanes, so that every code path rounds alike.
float dot_product(std::span<const float> a, const float* b) {
  constexpr std::size_t float_lanes = 32;
  std::array<float, float_lanes> sums{};
  for (std::size_t first = 0; first < a.size(); first += float_lanes) {
    for (std::size_t i = 0; i < float_lanes; ++i) sums[i] += a[first + i] * b[first + i];
  }
  std::array<float, 8> folded{};
  for (std::size_t i = 0; i < folded.size(); ++i)
    folded[i] = (sums[i] + sums[i + 8]) + (sums[i + 16] + sums[i + 24]);
  return std::accumulate(folded.begin(), folded.end(), 0.0F);
}

}  // namespace

Learner::Learner(const Network& start, DescentPlan plan)
    : layers_(start.layers),
      weights_(layers_.size()),
      gradient_(layers_.size()),
      adam_(layers_.size(), plan) {
  for (const Layer& layer : layers_.all()) {
    std::ranges::transform(layer.all(start.weights), layer.all(weights_).begin(),
                           [&](float weight) { return weight / static_cast<float>(layer.one); });
  }
}

void Learner::learn(std::span<const NetworkExample> examples, unsigned reflection) {
  on_path(fastest_path(), [&] {
    for (NetworkExample example : examples) {
      for (std::uint16_t& input : example.inputs) input = static_cast<std::uint16_t>(input ^ reflection);
      backward(example, miss_of(example.named + forward(example), example.target));
    }
    adam_.step(weights_, gradient_);
    for (const Layer& layer : layers_.all()) {
      const float limit = static_cast<float>(layer.limit) / static_cast<float>(layer.one);
      for (float& weight : layer.all(weights_)) weight = std::min(std::max(weight, -limit), limit);
    }
  });
}

float Learner::forward(const NetworkExample& example) {
  const auto sums = std::span(clipped_).first(layers_.width());
  std::ranges::copy(layers_.input_bias.all(weights_), sums.begin());
  for (const int input : std::span(example.inputs).first(example.input_count))
    add_times(sums, layers_.input.row(weights_, input).data(), 1);
  for (float& sum : sums) sum = std::min(std::max(sum, 0.0F), 1.0F);
  const int pairs = layers_.hidden.columns;
  for (int i = 0; i < pairs; ++i) products_[i] = clipped_[i] * clipped_[pairs + i];

  for (int unit = 0; unit < hidden_width; ++unit) {
    const float sum =
        dot_product(layers_.hidden.row(weights_, example.phase * hidden_width + unit), products_.data());
    hidden_[unit] = std::min(std::max(sum + layers_.hidden_bias.row(weights_, example.phase)[unit], 0.0F),
                             greatest_hidden_value);
  }
  return dot_product(layers_.output.row(weights_, example.phase), hidden_.data());
}

// The chain rule, from the output back. A value that was clipped passes nothing on.
void Learner::backward(const NetworkExample& example, float miss) {
  const int pairs = layers_.hidden.columns;
  add_times(layers_.output.row(gradient_, example.phase), hidden_.data(), miss);
  alignas(64) std::array<float, greatest_width / 2> by_product{};
  std::uint64_t unclipped = 0;
  for (int unit = 0; unit < hidden_width; ++unit)
    unclipped |= static_cast<std::uint64_t>(hidden_[unit] * (greatest_hidden_value - hidden_[unit]) > 0)
                 << unit;
  for (const int unit : Members<int>(unclipped)) {
    const int row = example.phase * hidden_width + unit;
    const float slope = miss * layers_.output.row(weights_, example.phase)[unit];
    layers_.hidden_bias.row(gradient_, example.phase)[unit] += slope;
    add_times(layers_.hidden.row(gradient_, row), products_.data(), slope);
    add_times(std::span(by_product).first(pairs), layers_.hidden.row(weights_, row).data(), slope);
  }

  alignas(64) std::array<float, greatest_width> by_sum;
  const auto passed = [](float value, float slope) { return value * (1 - value) > 0 ? slope : 0.0F; };
  for (int i = 0; i < pairs; ++i) by_sum[i] = passed(clipped_[i], by_product[i] * clipped_[pairs + i]);
  for (int i = 0; i < pairs; ++i)
    by_sum[pairs + i] = passed(clipped_[pairs + i], by_product[i] * clipped_[i]);
  add_times(layers_.input_bias.all(gradient_), by_sum.data(), 1);
  for (const int input : std::span(example.inputs).first(example.input_count))
    add_times(layers_.input.row(gradient_, input), by_sum.data(), 1);
}

Network Learner::rounded() const {
  Network network{layers_};
  for (const Layer& layer : layers_.all()) {
    std::ranges::transform(layer.all(weights_), layer.all(network.weights).begin(), [&](float weight) {
      return static_cast<std::int16_t>(std::lround(weight * static_cast<float>(layer.one)));
    });
  }
  return network;
}

Network with_stages(const Network& network, int stages) {
  const auto& [old, weights] = network;
  const int inputs = old.input.rows / old.stages;
  Network staged{Layers(inputs, old.width(), stages)};
  for (int row = 0; row < staged.layers.input.rows; ++row) {
    const int old_row = old.stage_of(row / inputs * phase_count / stages) * inputs + row % inputs;
    std::ranges::copy(old.input.row(weights, old_row), staged.layers.input.row(staged.weights, row).begin());
  }
  std::ranges::copy(std::span(weights).subspan(old.input.end()),
                    staged.weights.begin() + staged.layers.input.end());
  return staged;
}

Network untrained_network(Layers layers, Random& random) {
  Network network{layers};
  for (const Layer& layer : layers.all()) {
    // The first biases start where a sum is free to move both ways.
    const int middle = layer.id == layers.input_bias.id ? layer.one / 3 : 0;
    const int spread = layer.one / 8;
    for (std::int16_t& weight : layer.all(network.weights))
      weight = static_cast<std::int16_t>(middle - spread + static_cast<int>(random.below(2 * spread + 1)));
  }
  return network;
}

}  // namespace hopscope::ai
