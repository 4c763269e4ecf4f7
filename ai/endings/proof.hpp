// The door to the ending tables: the exact result of a position, of each move, and the line that shows it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ai/endings/tablebase.hpp"
#include "ai/search/settings.hpp"

namespace hopscope::ai::endings {

enum class Value : std::uint8_t { Loss, Draw, Win };

constexpr Value for_opponent(Value value) { return static_cast<Value>(2 - static_cast<int>(value)); }
// "loss", "draw" or "win".
std::string_view name_of(Value value);

// The winner's race against the quiet-ply rule. It is won if no more plies are needed than are left.
struct Race {
  int needed = 0;  // up to and including the next move that is not quiet, or that ends the game
  int left = 0;

  friend bool operator==(Race, Race) = default;
};

// For the side to move, or for the side that makes a move.
struct Proof {
  Value value = Value::Draw;  // with the draw rules set aside
  int plies =
      0;  // to the end of the game if `value` is no draw, the winner hurrying and the loser holding out
  // The rule that makes a win or a loss a draw in this game: `Repetition` or `QuietPlies`.
  std::optional<Ending> cut_short_by;
  // Nothing in a draw, where a repetition bars the win, or where a later stage is too long for the rule.
  std::optional<Race> race;

  [[nodiscard]] Value in_this_game() const { return cut_short_by ? Value::Draw : value; }
  // In this game, as a search would give it.
  [[nodiscard]] int score() const;

  friend bool operator==(const Proof&, const Proof&) = default;
};

struct ProvedMove {
  Move move;
  Proof proof;  // its plies and its race count the move itself
};

// Why no table can hold this position, if none can.
Result<void> check_is_an_ending(const Position& position);

// Each of these has no answer if a table that it needs takes more than the effort, or the effort is stopped.
std::optional<Proof> prove(Tablebase& tables, const History& history, const Effort& effort = {});
// The best first: by the result in this game, and then the quickest win or the slowest loss.
std::optional<std::vector<ProvedMove>> prove_moves(Tablebase& tables, const History& history,
                                                   const Effort& effort = {});
// The best moves of both sides, until the game ends or the position is a draw even without the draw rules.
std::optional<std::vector<Move>> perfect_line(Tablebase& tables, const History& history,
                                              const Effort& effort = {});

// Lets one search probe the tables of up to this many pieces, as far as the effort reaches.
std::shared_ptr<KnownEndings> known_endings(std::shared_ptr<Tablebase> tables, int most_pieces,
                                            const Effort& effort = {});

}  // namespace hopscope::ai::endings
