// What can be chosen for a handout: games of a file, one position, or built-in puzzles.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "ai/puzzles/puzzle.hpp"
#include "rules/records/edited_collection.hpp"

namespace hopscope::app {

struct ChosenGames {
  enum class Form : std::uint8_t {
    Natural,   // a composed position as a problem, and anything else in full
    Problems,  // a game's marked moves as problems too
    InFull,
  };

  Games games;
  std::vector<std::size_t> places;  // from 0
  Form form = Form::Natural;
};

struct ChosenPosition {
  Record record;
  NodeId node{};
};

struct PuzzleDifficulty {
  std::string_view id;
  std::string_view name;
  int lowest_rating = 0;
  int highest_rating = 0;
};

inline constexpr auto puzzle_difficulties = std::to_array<PuzzleDifficulty>({{"any", "Any", 0, 9999},
                                                                             {"easy", "Easy", 0, 999},
                                                                             {"medium", "Medium", 1000, 1399},
                                                                             {"hard", "Hard", 1400, 9999}});

struct ChosenPuzzles {
  Game game{};
  int count = 6;
  std::optional<ai::PuzzleTheme> theme;
  PuzzleDifficulty difficulty = puzzle_difficulties.front();
  std::uint64_t seed = 0;

  // As many as were asked for and can be had, drawn by the seed, and the easiest first.
  [[nodiscard]] std::vector<const ai::Puzzle*> drawn() const;
};

using HandoutChoice = std::variant<ChosenGames, ChosenPosition, ChosenPuzzles>;

// Reads numbers from 1, such as "1-6, 9", and returns their places. An empty text means all of them.
Result<std::vector<std::size_t>> read_game_numbers(std::string_view numbers, std::size_t games);

}  // namespace hopscope::app
