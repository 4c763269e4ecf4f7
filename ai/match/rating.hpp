// What a match's results say about strength. Games are counted in pairs, because the two games of one opening
// are not independent.
#pragma once

#include <array>
#include <cstdint>

namespace hopscope::ai {

// From the first contestant's side.
struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  // How many pairs of games brought 0, ½, 1, 1½ and 2 points. A pair that repeats an earlier one move for
  // move is no new evidence, and is left out. The Elo and the SPRT rest on these alone.
  std::array<int, 5> pairs{};
  int repeated_games = 0;  // that had the same moves as an earlier game

  // Each game's result in half points: 0, 1 or 2.
  void add_pair(int first_game, int second_game, bool is_repeat = false);
  [[nodiscard]] int rated_pairs() const;
  [[nodiscard]] int games() const { return wins + draws + losses; }
  [[nodiscard]] double share() const;

  friend bool operator==(const MatchScore&, const MatchScore&) = default;
};

// With the ends of its 95% interval. Any of them is infinite when one contestant took every point.
struct Elo {
  double difference = 0;
  double low = 0;
  double high = 0;
};

Elo elo_of(const MatchScore& score);

// A sequential test of "the first contestant leads by `high` Elo" against "by only `low`", with 5% for each
// error.
struct Sprt {
  enum class Verdict : std::uint8_t { Undecided, Low, High };

  double low = 0;
  double high = 0;

  [[nodiscard]] static double bound();
  [[nodiscard]] double log_likelihood_ratio(const MatchScore& score) const;
  [[nodiscard]] Verdict verdict(const MatchScore& score) const;
};

}  // namespace hopscope::ai
