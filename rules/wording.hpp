// The one place where squares, pieces and the rules' reasons are put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope {

// What the two checkers sides are called and how they look. Tournaments use red and white, and books and PDN
// black and white.
enum class DiscColours : std::uint8_t { RedAndBlack, RedAndWhite, BlackAndWhite };

// Names are in lower case, sides aside. Sentences are whole, with a capital and a full stop.
class Wording {
 public:
  explicit Wording(Game game, DiscColours colours = DiscColours::RedAndBlack)
      : game_(game), colours_(colours) {}

  // For text that is saved in a file. PDN's tags call the first player Black, so nobody else may be called
  // that.
  static Wording for_files(Game game) { return Wording(game, DiscColours::RedAndWhite); }

  [[nodiscard]] std::string_view side(Side side) const;
  [[nodiscard]] static std::string_view kind(Kind kind) { return name_of(kind); }
  [[nodiscard]] static std::string_view kinds(Kind kind);
  // "Black's knight".
  [[nodiscard]] std::string piece(Piece piece) const;
  // "18" or "e4".
  [[nodiscard]] std::string square(Square square) const;
  // The square with that name, in either case.
  [[nodiscard]] std::optional<Square> read_square(std::string_view name) const;
  // "9 and 12".
  [[nodiscard]] std::string squares(Bitboard squares, std::string_view conjunction = "and") const;
  // "White +3", or "even".
  [[nodiscard]] std::string balance(const Placement& pieces) const;

  [[nodiscard]] std::string refusal(const Refusal& refusal) const;
  // Two or three words for a reason, to label a mark on the board.
  [[nodiscard]] static std::string_view label(Reason reason);

  // One stage of a legal move, from 0 to `move.length() - 1`: the step, or what a hop takes and where it
  // lands.
  [[nodiscard]] std::string stage(const Position& position, const Move& move, int stage) const;
  [[nodiscard]] static std::string chain_end(ChainEnd end);
  // A legal move in full: each stage with the running balance, and why the chain ends.
  [[nodiscard]] std::vector<std::string> explanation(const Position& position, const Move& move) const;

  // "Red wins" or "Draw".
  [[nodiscard]] std::string verdict(const Outcome& outcome) const;
  // The sentence that says why.
  [[nodiscard]] std::string cause(const Outcome& outcome) const;
  [[nodiscard]] std::string warning(const DrawWarning& warning) const;
  // The same in a few words, which still name the rule.
  [[nodiscard]] static std::string brief_warning(const DrawWarning& warning);
  // What makes a ply count toward the quiet-ply draw: "with no hop and no pawn move".
  [[nodiscard]] std::string_view quiet_rule() const { return facts(game_).quiet_rule; }

 private:
  Game game_;
  DiscColours colours_;
};

}  // namespace hopscope
