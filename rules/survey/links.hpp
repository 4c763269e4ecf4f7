// The chains of either game, one link at a time, for walks that must be quick and need not keep the route.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "rules/checkers/moves.hpp"
#include "rules/chesskers/hops.hpp"

namespace hopscope::survey {

// A lifted piece after some hops. Routes that agree in all but their latest hop have the same future.
struct Link {
  Bitboard taken = 0;
  Piece piece{};
  Square from{};
  Hop hop;  // the latest; before the first, it lands on `from`
  chesskers::Directions directions = 0;
  bool ended = false;  // by a rule, whatever is left to take

  [[nodiscard]] Square at() const { return hop.to; }
  [[nodiscard]] Effect effect() const { return {.taken = taken, .from = from, .to = at()}; }
  [[nodiscard]] bool promotes() const { return chesskers::promotes_on(piece, at()); }
};

// The links that can follow one link.
class Links {
 public:
  Links(const checkers::Board& board, const Link& link) {
    for_each_hop(board, link.effect(), [&](Square over, Square to) {
      add({link.taken | bit(over), link.piece, link.from, {link.at(), over, to}});
    });
  }

  Links(const chesskers::Board& board, const Link& link) {
    if (link.ended) return;
    chesskers::Hopper hopper = chesskers::lift(link.piece, link.from);
    if (link.taken != 0) {
      hopper.taken = link.taken;
      hopper.at = link.at();
      hopper.directions = link.directions;
    }
    for_each_hop(board, hopper, [&](const chesskers::Hopper& next) {
      const Hop hop{link.at(), next.over, next.at};
      add({next.taken, link.piece, link.from, hop, next.directions, next.ended.has_value()});
    });
  }

  [[nodiscard]] const Link* begin() const { return links_.data(); }
  [[nodiscard]] const Link* end() const { return links_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 private:
  void add(const Link& link) {
    assert(size_ < links_.size());
    links_[size_++] = link;
  }

  std::array<Link, 16> links_;  // a knight's eight victims, with two landings each
  std::size_t size_ = 0;
};

template <class Board>
Link first_link(const Board& board, Square from) {
  return {.piece = *board.at(from), .from = from, .hop = {from, from, from}};
}

// The link that the legal start of a move arrives at.
template <class Board>
Link link_after(const Board& board, const Move& start) {
  Link link = first_link(board, start.from);
  for (const Hop& hop : start.hops) {
    const Links next(board, link);
    link = *std::ranges::find(next, hop, &Link::hop);
  }
  return link;
}

// Whether a chain that has hopped is a whole move as it stands.
template <class Board>
bool may_stop(const Board& board, const Link& link) {
  return !facts(board.game()).jumps_are_forced || Links(board, link).empty();
}

}  // namespace hopscope::survey
