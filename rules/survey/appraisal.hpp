// What sets one legal move apart from another: its gain and its traits. Filters choose moves by them.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

#include "rules/history.hpp"

namespace hopscope::survey {

// For the mover. Taking a chess king outranks any material, so it is counted separately and compared first.
struct Gain {
  int kings = 0;  // 1 for the opponent's, -1 for the mover's own
  int material = 0;

  friend constexpr Gain operator+(Gain a, Gain b) { return {a.kings + b.kings, a.material + b.material}; }
  friend constexpr auto operator<=>(Gain, Gain) = default;
};

// `Promotion` covers the kinging of a man too.
enum class Trait : std::uint8_t { Step, Hop, Wrap, OwnPiece, King, Promotion, Draw };

class Traits {
 public:
  [[nodiscard]] constexpr bool has(Trait trait) const { return (bits_ & bit_of(trait)) != 0; }
  [[nodiscard]] constexpr bool has_all(Traits others) const { return (others.bits_ & ~bits_) == 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  constexpr void set(Trait trait, bool on = true) {
    bits_ = on ? bits_ | bit_of(trait) : bits_ & ~bit_of(trait);
  }

  friend constexpr bool operator==(Traits, Traits) = default;

 private:
  static constexpr unsigned bit_of(Trait trait) { return 1U << static_cast<unsigned>(trait); }

  unsigned bits_ = 0;
};

// A move passes if it meets every part that is set.
struct MoveFilter {
  std::optional<Kind> kind;  // of the piece that moves
  std::optional<Square> from;
  std::optional<Square> victim;
  Traits traits;

  [[nodiscard]] bool admits_piece(Piece piece, Square square) const {
    return kind.value_or(piece.kind) == piece.kind && from.value_or(square) == square;
  }

  friend bool operator==(const MoveFilter&, const MoveFilter&) = default;
};

// Judges the moves of a history's last position. The history must outlive it.
class Appraiser {
 public:
  explicit Appraiser(const History& history);

  [[nodiscard]] Gain gain(const Effect& effect) const;
  // The two parts of a gain, for a walk that adds them up as it goes.
  [[nodiscard]] Gain gain_of_taking(Square victim) const { return victims_[index(victim)]; }
  [[nodiscard]] Gain gain_of_arriving(const Effect& effect) const;

  [[nodiscard]] Traits traits(const Move& move) const;
  [[nodiscard]] bool passes(const MoveFilter& filter, const Move& move) const;
  // The same for a piece that the filter admits, with no route.
  [[nodiscard]] bool passes(const MoveFilter& filter, const Effect& effect, bool wraps) const;

 private:
  [[nodiscard]] Traits plain_traits(const Effect& effect, bool wraps) const;
  [[nodiscard]] bool is_kinged(const Effect& effect) const;
  [[nodiscard]] bool draws(const Effect& effect) const;

  const History& history_;
  Side mover_;
  Bitboard own_pieces_;
  Bitboard kings_ = 0;
  Bitboard men_ = 0;
  std::array<Gain, square_count> victims_{};
};

}  // namespace hopscope::survey
