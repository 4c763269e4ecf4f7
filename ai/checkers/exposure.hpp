// Which checkers steps walk into a jump.
#pragma once

#include <array>

#include "rules/checkers/moves.hpp"

namespace hopscope::ai {

// It looks at the piece that steps alone, and not at those that it leaves uncovered.
class Exposure {
 public:
  Exposure(const checkers::Board& board, Side us) {
    const Bitboard empty = checkers::empty_squares(board);
    std::array<Bitboard, direction_count> faced{};
    Bitboard exposed = 0;
    checkers::for_each_diagonal([&]<Direction Way>() {
      faced[index(Way)] = checkers::behind<reversed(Way)>(checkers::facing<Way>(board, opponent(us)));
      exposed |= faced[index(Way)] & checkers::behind<Way>(empty);
    });
    checkers::for_each_diagonal([&]<Direction Way>() {
      // An enemy straight ahead would land on the square that the step leaves.
      const Bitboard safe = empty & ~exposed & ~faced[index(reversed(Way))];
      safe_steppers_[slot_of(stride(Way))] = checkers::facing<Way>(board, us) & checkers::behind<Way>(safe);
    });
  }

  [[nodiscard]] bool is_safe(const Effect& step) const {
    return has(safe_steppers_[slot_of(static_cast<int>(step.to) - static_cast<int>(step.from))], step.from);
  }
  [[nodiscard]] Bitboard pieces_with_a_safe_step() const {
    return safe_steppers_[0] | safe_steppers_[1] | safe_steppers_[2] | safe_steppers_[3];
  }

 private:
  // The four strides, -9, -7, 7 and 9, differ in these two bits.
  static constexpr std::size_t slot_of(int stride) { return ((stride >> 1) & 1) | ((stride >> 3) & 2); }

  std::array<Bitboard, 4> safe_steppers_{};
};

}  // namespace hopscope::ai
