// Puzzles, and positions to play out, as tasks.
#pragma once

#include "app/learn/course.hpp"

namespace hopscope::app {

// Composed problems are often deeper than anything that is mined.
inline constexpr std::uint64_t play_out_nodes = 3 * ai::coach_nodes;

// Both chesskers rule sets get the puzzles of the standard one.
std::span<const ai::Puzzle> puzzles_for(Game game);
// Its place among its game's puzzles, from 1.
int puzzle_number(const ai::Puzzle& shipped);
// "Puzzle 12", or "Your own slip".
std::string puzzle_title(const ai::Puzzle& puzzle);

// The puzzle must outlive the task.
Task puzzle_task(const ai::Puzzle& puzzle, std::optional<DiscColours> colours = {});
// `played` is the slip, as the learner would write it.
Task slip_task(std::shared_ptr<const ai::SlipPuzzle> slip, std::string_view played);
// The side to move plays the engine to the end of the game, and each mistake is shown up.
Task play_out_task(History start);

}  // namespace hopscope::app
