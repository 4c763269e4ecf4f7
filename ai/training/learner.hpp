// The network in floating point, as it is while it learns.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ai/evaluation/network.hpp"
#include "ai/training/descent.hpp"

namespace hopscope::ai {

struct NetworkExample {
  std::array<std::uint16_t, most_inputs_at_once> inputs{};
  std::uint8_t input_count = 0;
  std::uint8_t phase = 0;
  float named = 0;  // the log odds that the named terms give, to which the network adds
  float target = 0;
};

class Learner {
 public:
  Learner(const Network& start, DescentPlan plan);

  // One step of descent. Each input is first reflected by an exclusive or.
  void learn(std::span<const NetworkExample> examples, unsigned reflection);
  [[nodiscard]] Network rounded() const;

 private:
  float forward(const NetworkExample& example);
  void backward(const NetworkExample& example, float miss);

  Layers layers_;
  Floats weights_;
  Floats gradient_;
  Adam adam_;

  // For the current example.
  alignas(64) std::array<float, greatest_width> clipped_{};
  alignas(64) std::array<float, greatest_width / 2> products_{};
  std::array<float, hidden_width> hidden_{};
};

// Small random weights, to start from.
Network untrained_network(Layers layers, Random& random);
// Each new stage starts as the old one that has its first phase.
Network with_stages(const Network& network, int stages);

}  // namespace hopscope::ai
