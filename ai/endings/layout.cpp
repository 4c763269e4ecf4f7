#include "ai/endings/layout.hpp"

#include <algorithm>

namespace hopscope::ai::endings {
namespace {

struct LikePieces {
  Piece piece;
  int count = 0;
  Bitboard squares = 0;  // where they may stand
};

// Those that step freely come first.
std::vector<LikePieces> like_pieces_of(const Material& material) {
  std::vector<LikePieces> all;
  for (const Side side : both_sides) {
    const Army army = side == Side::First ? material.mover : material.waiter;
    const Bitboard far_row = rank_squares(relative_rank(side, board_size - 1));
    for (const Kind kind : facts(material.game).kinds) {
      const Bitboard squares = facts(material.game).playable_squares & ~(only_advances(kind) ? far_row : 0);
      if (army[kind] > 0) all.push_back({{side, kind}, army[kind], squares});
    }
  }
  std::ranges::stable_sort(all, {}, [](const LikePieces& like) { return only_advances(like.piece.kind); });
  return all;
}

Number ways_to_choose(int chosen, int among) {
  std::int64_t ways = 1;
  for (int i = 0; i < chosen; ++i) ways = ways * (among - i) / (i + 1);
  return static_cast<Number>(ways);
}

// In the order of the combinatorial number system: by the highest square, then by the next, and so on.
void add_placings(int pieces, Bitboard among, Bitboard placed, std::vector<Bitboard>& placings) {
  if (pieces == 0) return placings.push_back(placed);
  for (const Square top : squares_of(among))
    add_placings(pieces - 1, among & (bit(top) - 1), placed | bit(top), placings);
}

}  // namespace

Layout::Layout(const Material& material) : material_(material) {
  for (const LikePieces& like : like_pieces_of(material)) {
    Group& group = groups_.emplace_back();
    group.piece = like.piece;
    add_placings(like.count, like.squares, 0, group.placings);
    group.terms.resize(like.count);
    for (int nth = 0; nth < like.count; ++nth) {
      for (const Square square : squares_of(like.squares))
        group.terms[nth][index(square)] =
            size_ * ways_to_choose(nth + 1, count(like.squares & (bit(square) - 1)));
    }
    size_ *= static_cast<Number>(group.placings.size());
    if (!only_advances(like.piece.kind)) {
      ++free_groups_;
      slice_size_ = size_;
    }
  }
}

std::uint64_t Layout::size_of(const Material& material) {
  std::uint64_t size = 1;
  for (const LikePieces& like : like_pieces_of(material))
    size *= ways_to_choose(like.count, count(like.squares));
  return size;
}

std::optional<Position> Layout::position_numbered(Number number) const {
  return Position::start(material_.game).visit([&]<class Board>(const Board&) {
    const std::optional<Board> board = board_numbered<Board>(number);
    return board ? std::optional(Position(*board, 1)) : std::nullopt;
  });
}

}  // namespace hopscope::ai::endings
