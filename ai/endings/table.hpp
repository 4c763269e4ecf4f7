// The solved positions of one material.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ai/basics/score.hpp"
#include "ai/endings/layout.hpp"

namespace hopscope::ai::endings {

inline constexpr int never = 511;  // more plies than any win takes

// Each distance is with the winner hurrying and the loser holding out.
struct Entry {
  // To the end of the game, with the draw rules set aside. The winner moves last, so it is odd in a win.
  int to_end = never;
  // Up to and including the next move that is not quiet, or that ends the game, by a way that goes on to win
  // within the quiet-ply rule.
  int to_reset = never;

  [[nodiscard]] constexpr bool is_decided() const { return to_end != never; }
  [[nodiscard]] constexpr bool is_won() const { return is_decided() && to_end % 2 == 1; }
  // With the draw rules set aside.
  [[nodiscard]] constexpr int score() const {
    if (!is_decided()) return draw_score;
    return is_won() ? win_in(to_end) : loss_in(to_end);
  }
  [[nodiscard]] constexpr int score_with(int quiet_plies_left) const {
    return to_reset <= quiet_plies_left ? score() : draw_score;
  }
};

class Table {
 public:
  // It goes up whenever the rules, the layout or the meaning of an entry change.
  static constexpr int version = 1;

  // Every position is a draw at first.
  explicit Table(const Material& material);

  // What a table is stored as: "v1-checkers-KK-KM".
  static std::string name_of(const Material& material);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Material& material() const { return layout_.material(); }
  [[nodiscard]] Entry operator[](Number number) const {
    const int low = bytes_[heading_size + number];
    const int high = bytes_[heading_size + layout_.size() + number];
    const int to_reset = high % 128;
    return {low + 256 * (high / 128), to_reset == 127 ? never : to_reset};
  }
  // Nine bits for the one distance and seven for the other, which is of no use far past the quiet-ply limit.
  void set(Number number, Entry entry) {
    bytes_[heading_size + number] = static_cast<std::uint8_t>(entry.to_end % 256);
    bytes_[heading_size + layout_.size() + number] =
        static_cast<std::uint8_t>(std::min(entry.to_reset, 127) + 128 * (entry.to_end / 256));
  }
  template <class Board>
  [[nodiscard]] Entry entry_of(const Board& board) const {
    return (*this)[layout_.number_of(board)];
  }

  // All that is stored: the table's name, each entry's first byte, and each entry's second.
  std::span<std::uint8_t> bytes() { return bytes_; }
  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }
  // False if the bytes are those of another table.
  [[nodiscard]] bool bears_its_name() const;

 private:
  static constexpr std::size_t heading_size = 64;

  Layout layout_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace hopscope::ai::endings
