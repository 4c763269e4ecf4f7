// What each side has, which is what tells one ending table from another.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope::ai::endings {

// The most pieces that an ending may have, by how long a user waits for it.
struct Reach {
  int at_once = 0;     // in about a second
  int when_met = 0;    // in seconds or a few minutes
  int on_request = 0;  // in many minutes
};
inline constexpr PerFamily<Reach> reach_of{{.at_once = 4, .when_met = 5, .on_request = 6},
                                           {.at_once = 3, .when_met = 4, .on_request = 4}};

// Men and pawns only advance. Every other piece can step back, and its steps are the quiet plies.
constexpr bool only_advances(Kind kind) { return kind == Kind::Man || kind == Kind::Pawn; }

// How many pieces of each kind a side has.
class Army {
 public:
  template <class Board>
  static Army of(const Board& board, Side side) {
    Army army;
    for (const Kind kind : facts(board.game()).kinds) army = army.plus(kind, count(board.pieces(side, kind)));
    return army;
  }

  [[nodiscard]] constexpr int operator[](Kind kind) const {
    return static_cast<int>((counts_ >> shift(kind)) & 0xff);
  }
  [[nodiscard]] constexpr Army plus(Kind kind, int pieces) const {
    Army sum = *this;
    sum.counts_ += static_cast<std::uint64_t>(pieces) << shift(kind);
    return sum;
  }
  [[nodiscard]] int size() const;

  friend constexpr auto operator<=>(Army, Army) = default;

 private:
  static constexpr std::size_t shift(Kind kind) { return 8 * index(kind); }

  std::uint64_t counts_ = 0;
};

// Colours do not matter: a position and the same one turned round with its colours swapped have one value.
struct Material {
  Game game{};
  Army mover;
  Army waiter;

  template <class Board>
  static Material of(const Board& board) {
    return {board.game(), Army::of(board, board.side_to_move()),
            Army::of(board, opponent(board.side_to_move()))};
  }
  static Material of(const Position& position);

  [[nodiscard]] Material after_pass() const { return {game, waiter, mover}; }
  [[nodiscard]] int pieces() const { return mover.size() + waiter.size(); }
  // Both sides are still in the game: each has a piece, and its king where the game has one.
  [[nodiscard]] bool is_contested() const;
  // The mover first: "KKM v KM" for kings and men, "KR v KN".
  [[nodiscard]] std::string name() const;
  // Every other contested material that one move can bring about.
  [[nodiscard]] std::vector<Material> successors() const;

  friend constexpr auto operator<=>(const Material&, const Material&) = default;
};

// Every contested material of up to this many pieces, with the fewest pieces first.
std::vector<Material> materials_up_to(Game game, int pieces);

}  // namespace hopscope::ai::endings
