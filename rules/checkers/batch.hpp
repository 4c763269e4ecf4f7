// Many checkers boards with the same side to move, cut down to what decides their moves.
#pragma once

#include <array>
#include <cstddef>

#include "rules/checkers/board.hpp"

namespace hopscope::checkers {

// Each kind of set has its own array, so that a vector instruction can load it for several boards.
template <Side Us>
struct Batch {
  static constexpr unsigned room = 256;
  using Sets = std::array<Bitboard, room>;

  void add(const Board& board) {
    movers[size] = board.pieces(Us);
    victims[size] = board.pieces(opponent(Us));
    kings[size++] = board.kings();
  }

  [[nodiscard]] Board operator[](std::size_t i) const {
    Board board = Board::empty(Game::Checkers, Us);
    const auto place = [&](Side side, Bitboard pieces) {
      board.place({side, Kind::Man}, pieces & ~kings[i]);
      board.place({side, Kind::KingedMan}, pieces & kings[i]);
    };
    place(Us, movers[i]);
    place(opponent(Us), victims[i]);
    return board;
  }

  [[nodiscard]] bool a_mover_is_a_king() const {
    Bitboard found = 0;
    for (std::size_t i = 0; i < size; ++i) found |= movers[i] & kings[i];
    return found != 0;
  }

  Sets movers;
  Sets victims;
  Sets kings;
  unsigned size = 0;
};

}  // namespace hopscope::checkers
