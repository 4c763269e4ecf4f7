// A line of moves in a panel, any of which can be put on the board.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "app/board/cursor.hpp"
#include "app/board/preferences.hpp"

namespace hopscope::ui {

enum class LineUse : std::uint8_t {
  StepThrough,  // compact; a click selects the move, and the other panels stay as they are
  Visit,        // numbered; a click visits the position, and the other panels follow
};

// Moves that follow `before`, wrapping as text does. Pointing previews one. `label` names the line under the
// board. Moves past `most_shown` can still be stepped to.
void move_line(app::Cursor& cursor, const app::Preferences& preferences, const History& before,
               std::span<const Move> moves, std::string_view label, LineUse use = LineUse::StepThrough,
               std::size_t most_shown = SIZE_MAX);

}  // namespace hopscope::ui
