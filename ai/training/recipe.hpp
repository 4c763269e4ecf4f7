// The settings that decide a round of training, and the file that records them beside its games and weights.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ai/evaluation/network.hpp"
#include "rules/basics/fault.hpp"
#include "rules/board/game.hpp"

namespace hopscope::ai {

struct Recipe {
  std::int64_t seed = 0;
  std::int64_t games = 1;
  std::int64_t nodes = 1;           // for a move
  std::int64_t memory = 1;          // how many rounds' games the fit learns from
  std::int64_t passes = 1;          // over those games
  std::int64_t width = width_step;  // a change of it starts a new network
  std::int64_t stages = 1;          // of the network
  std::int64_t rate = 25;           // of learning, at its peak, in ten-thousandths
  std::int64_t terms = 1;   // 0 keeps the named features as they are, which spares the network a change
  std::int64_t tables = 0;  // endings of up to this many pieces are taken from the exact tables

  [[nodiscard]] bool plays_as(const Recipe& other) const {
    return seed == other.seed && games == other.games && nodes == other.nodes && tables == other.tables;
  }
  friend bool operator==(const Recipe&, const Recipe&) = default;
};

std::string write_recipe(const Recipe& recipe, Game game);
Result<Recipe> read_recipe(std::string_view text, Game game);

// Where `recipe` is not like `other`: "games 40 and nodes 50".
std::string differences(const Recipe& recipe, const Recipe& other);

}  // namespace hopscope::ai
