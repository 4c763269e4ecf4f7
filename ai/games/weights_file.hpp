// Weights as text: a line for each feature, and then one for each row of the network.
#pragma once

#include <string>
#include <string_view>

#include "ai/games/weights.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

inline constexpr std::uint64_t largest_weights_file = std::uint64_t{16} << 20U;

Result<Weights> read_weights(std::string_view bytes, Game game);
std::string write_weights(const Weights& weights, Game game);

}  // namespace hopscope::ai
