// Where a move ends within a text, and what sort of notation it is in. Whether it is legal comes later.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hopscope {

enum class MoveShape : std::uint8_t {
  Numeric,    // 11-15, 9x18x27
  Algebraic,  // c3-d4, e2e4: squares and nothing else, which either game may use
  Chess,      // Nf3, exd5tc6, O-O
};

struct MoveExtent {
  MoveShape shape{};
  std::size_t length = 0;
};

// The length of some spaces with at most one line break, at which an editor may have broken a move or a tag.
std::size_t gap_at(std::string_view text);

std::optional<MoveExtent> numeric_move_at(std::string_view text);
std::optional<MoveExtent> lettered_move_at(std::string_view text);

}  // namespace hopscope
