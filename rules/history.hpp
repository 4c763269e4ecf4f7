// The moves that led to a position, and the draws that depend on them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope {

// Plies are counted from 0 at the start: `move(n)` leads from `position(n)` to `position(n + 1)`.
// Moves may run on past a draw, as real games do; the verdicts describe the last position alone.
class History {
 public:
  explicit History(const Position& start) : positions_{start} {}
  explicit History(Game game) : History(Position::start(game)) {}

  // Plays moves in any accepted notation, with white space between them. Move numbers are passed over.
  static Result<History> read(const Position& start, std::string_view moves);
  // The moves in canonical notation, as `read` takes them.
  [[nodiscard]] std::string written() const;

  [[nodiscard]] Game game() const { return start().game(); }
  [[nodiscard]] int plies() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] const Position& start() const { return positions_.front(); }
  [[nodiscard]] const Position& position() const { return positions_.back(); }
  [[nodiscard]] const Position& position(int ply) const { return positions_[ply]; }
  [[nodiscard]] const Move& move(int ply) const { return moves_[ply]; }
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }

  void play(Move legal_move);
  void undo();
  [[nodiscard]] History then(Move legal_move) const;
  [[nodiscard]] History first(int plies) const;

  // The earlier plies at which the last position stood.
  [[nodiscard]] std::vector<int> earlier_occurrences() const;
  // How often the last position has stood: 1 for a new one.
  [[nodiscard]] int repetitions() const { return occurrences(position()); }
  // How often this position has stood so far.
  [[nodiscard]] int occurrences(const Position& position) const;
  // The ply of the last move that was not quiet.
  [[nodiscard]] std::optional<int> last_reset() const;

  [[nodiscard]] std::optional<Outcome> outcome() const;
  // The outcome that a legal move would bring.
  [[nodiscard]] std::optional<Outcome> outcome_after(const Move& move) const;
  [[nodiscard]] std::optional<DrawWarning> draw_warning() const;

  friend bool operator==(const History& a, const History& b);

 private:
  // The positions since the last move that cannot be undone: only they can come again.
  [[nodiscard]] std::span<const Position> repeatable() const;
  [[nodiscard]] bool third_occurrence_within(const Position& from, int plies) const;

  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

}  // namespace hopscope
