// What the move numbers in a text say about where its moves belong.
#pragma once

#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

#include "rules/play/position.hpp"
#include "rules/records/lexer.hpp"

namespace hopscope {

struct MoveNumber {
  int number = 1;
  bool is_for_reply = false;  // "12...", before the second move of a pair

  // For a number token that is followed by `next`.
  static MoveNumber read(const Token& token, const Token& next);
  // The count of plies before its move, if every number had two.
  [[nodiscard]] int plies() const { return 2 * (number - 1) + (is_for_reply ? 1 : 0); }
};

// Maps a line's move numbers to plies, relative to the last number seen. Files number moves differently, so
// only the difference between consecutive numbers is checked.
class Numbering {
 public:
  explicit Numbering(const Position& start)
      : offset_(MoveNumber{start.move_number(), start.side_to_move() == Side::Second}.plies()) {}

  // The ply from which the numbered move would be played.
  [[nodiscard]] int ply_of(MoveNumber number) const { return number.plies() - offset_; }
  // Many files leave out the dots of a reply, or let the second player make move 1, so a ply either way will
  // do.
  [[nodiscard]] bool fits(MoveNumber number, int ply) const { return std::abs(ply_of(number) - ply) <= 1; }
  [[nodiscard]] int number_at(int ply) const { return (ply + offset_) / 2 + 1; }
  void follow(MoveNumber number, int ply) { offset_ = number.plies() - ply; }

 private:
  int offset_;
};

// A set-up from the middle of a game, with the number that its first move has in the text.
Position numbered_as_written(const Position& start, std::span<const Token> tokens);

// The moves of the line that these tokens start, without those of its variations.
std::vector<std::string_view> moves_of_line(Game game, std::span<const Token> tokens);

}  // namespace hopscope
