// The hops that one piece has from one square. Unlike a list of moves, it is always short.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "rules/board/move.hpp"

namespace hopscope {

class HopList {
 public:
  void push_back(Hop hop) {
    assert(size_ < hops_.size());
    hops_[size_++] = hop;
  }

  [[nodiscard]] const Hop* begin() const { return hops_.data(); }
  [[nodiscard]] const Hop* end() const { return hops_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  const Hop& operator[](std::size_t i) const { return hops_[i]; }

  [[nodiscard]] Bitboard landings() const {
    Bitboard squares = 0;
    for (const Hop& hop : *this) squares |= bit(hop.to);
    return squares;
  }

 private:
  std::array<Hop, 16> hops_{};  // a knight's eight victims, with two landings each
  std::size_t size_ = 0;
};

}  // namespace hopscope
