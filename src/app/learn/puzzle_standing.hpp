// Where a learner stands in one game's puzzles, worked out from their tries: the rating, the themes that go
// well and badly, and when each missed puzzle comes back.
#pragma once

#include <set>

#include "app/learn/glicko.hpp"
#include "app/learn/puzzle_log.hpp"

namespace hopscope::app {

// A beginner's, and so unsure that a good player leaves it behind within a few puzzles.
inline constexpr Glicko first_rating{.rating = 800, .deviation = 300};
// A miss starts at the first. Each solve on time moves on to the next, and after the last the puzzle is
// learnt.
inline constexpr std::array days_to_repeat{1, 3, 7, 21};

struct RatingPoint {
  Date date;
  int rating = 0;
};

struct Repeat {
  Date due;
  std::size_t step = 0;  // in `days_to_repeat`
};

struct ThemeRecord {
  enum class Form : std::uint8_t { Untested, Weak, Even, Strong };

  ai::PuzzleTheme theme{};
  int tried = 0;
  int solved = 0;
  int rating = 0;
  Form form = Form::Untested;
};

struct PuzzleStanding {
  Glicko glicko = first_rating;
  std::vector<RatingPoint> curve;         // after each rated try
  std::vector<ThemeRecord> themes;        // those tried, strongest first
  std::map<std::string, Repeat> repeats;  // by puzzle
  std::set<std::string> tried;

  [[nodiscard]] int rating() const;
  [[nodiscard]] bool is_provisional() const;
  [[nodiscard]] std::optional<ai::PuzzleTheme> weakest_theme() const;
};

// `puzzles` gives the themes. A slip counts as a miss that is due at once.
PuzzleStanding standing_after(std::span<const PuzzleTry> tries, std::span<const ai::Puzzle> puzzles,
                              std::span<const std::string> slips = {});

}  // namespace hopscope::app
