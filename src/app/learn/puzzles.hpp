// Puzzles, and positions to play out, as tasks.
#pragma once

#include "app/learn/course.hpp"

namespace hopscope::app {

struct PuzzleFilter {
  std::optional<int> difficulty;
  std::optional<ai::PuzzleTheme> theme;

  [[nodiscard]] bool admits(const ai::Puzzle& puzzle) const {
    return (!difficulty || puzzle.difficulty == *difficulty) && (!theme || puzzle.has(*theme));
  }
};

// Both chesskers rule sets get the puzzles of the standard one.
std::span<const ai::Puzzle> puzzles_for(Game game);
// Its place among its game's puzzles, from 1.
int puzzle_number(const ai::Puzzle& shipped);
// "shot and chain".
std::string themes_text(const ai::Puzzle& puzzle);

// The puzzle must outlive the task.
Task puzzle_task(const ai::Puzzle& puzzle);
// The side to move plays the engine to the end of the game, and each mistake is shown up.
Task play_out_task(History start);

}  // namespace hopscope::app
