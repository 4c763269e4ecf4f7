// The positions that the chains of one chesskers position have reached so far, by any route.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "rules/board/move.hpp"

namespace hopscope::ai {

class Reached {
 public:
  enum class Before : std::uint8_t { Never, AtAChainsEnd, AndWentOn };

  void clear() {
    used_ = 0;
    if (++round_ != 0) return;
    std::ranges::fill(slots_, Slot{});
    round_ = 1;
  }

  // Two routes to one position can differ in whether the last hop crossed an edge, which ends the move.
  Before add(const Effect& chain, bool may_go_on) {
    if (2 * used_ >= slots_.size()) grow();
    Slot& slot = slot_for(chain.taken, chain.from, chain.to);
    if (slot.round != round_) {
      slot = {chain.taken, round_, chain.from, chain.to, may_go_on};
      ++used_;
      return Before::Never;
    }
    return std::exchange(slot.went_on, slot.went_on || may_go_on) ? Before::AndWentOn : Before::AtAChainsEnd;
  }

 private:
  struct Slot {
    Bitboard taken = 0;
    std::uint32_t round = 0;  // a slot from an earlier round is free
    Square from{};
    Square to{};
    bool went_on = false;
  };

  Slot& slot_for(Bitboard taken, Square from, Square to) {
    const std::uint64_t folded = taken ^ (taken >> 29U);
    for (std::uint64_t place = (folded + index(to)) * 0x9e3779b97f4a7c15U >> 36U;; ++place) {
      Slot& slot = slots_[place & (slots_.size() - 1)];
      if (slot.round != round_ || (slot.taken == taken && slot.from == from && slot.to == to)) return slot;
    }
  }

  [[gnu::noinline]] void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.round == round_) slot_for(slot.taken, slot.from, slot.to) = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t used_ = 0;
  std::uint32_t round_ = 0;
};

}  // namespace hopscope::ai
