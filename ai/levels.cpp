#include "ai/levels.hpp"

#include <algorithm>
#include <array>

namespace hopscope::ai {
namespace {

// A weak level errs as a person does: it misjudges a little all the time, and now and then it fails to look.
struct Level {
  std::uint64_t nodes = 0;
  int noise = 0;
  int oversights = 0;
  int glances = 0;
};

struct Ladder {
  std::array<Level, highest_level> levels;
  std::uint64_t finishing_nodes = 0;
  std::uint64_t honest_finishing_nodes = 0;
};

constexpr Ladder checkers_ladder{.levels = {{
                                     {1'000, 150, 1'000, 0},
                                     {1'000, 70, 560, 440},
                                     {1'000, 60, 310, 690},
                                     {100, 50, 135, 700},
                                     {100, 40, 45, 550},
                                     {160, 31, 6, 315},
                                     {280, 22, 0, 150},
                                     {480, 16, 0, 66},
                                     {1'100, 9, 0, 20},
                                     {3'500},
                                     {26'000},
                                     {4'000'000},
                                 }},
                                 .finishing_nodes = 5'000,
                                 .honest_finishing_nodes = 200'000};

constexpr Ladder chesskers_ladder{.levels = {{
                                      {20'000, 600, 1000, 0},
                                      {20'000, 200, 900, 100},
                                      {1'000, 200, 540, 300},
                                      {1'500, 160, 310, 300},
                                      {2'500, 130, 175, 250},
                                      {6'500, 95, 85, 165},
                                      {16'000, 65, 38, 100},
                                      {40'000, 40, 15, 55},
                                      {95'000, 20, 4, 25},
                                      {240'000},
                                      {700'000},
                                      {2'000'000},
                                  }},
                                  .finishing_nodes = 5'000};

constexpr PerFamily<Ladder> ladders{checkers_ladder, chesskers_ladder};

}  // namespace

SearchSettings level_settings(Game game, int level) {
  const Ladder& ladder = ladders[game];
  const Level& rung = ladder.levels[std::clamp(level, lowest_level, highest_level) - lowest_level];
  return {.nodes = rung.nodes,
          .noise = rung.noise,
          .hurries_only_move = true,
          .habits = {rung.oversights, rung.glances,
                     level < lowest_honest_level ? ladder.finishing_nodes : ladder.honest_finishing_nodes}};
}

AdaptiveLevel AdaptiveLevel::after_game(bool person_won) const {
  const int wins = person_won ? std::min(wins_since_a_loss + 1, wins_to_leap) : 0;
  const int change = !person_won ? -1 : wins == wins_to_leap ? 2 : 1;
  return {std::clamp(level + change, lowest_level, highest_level), wins};
}

}  // namespace hopscope::ai
