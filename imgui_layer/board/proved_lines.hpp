// Proved results in a panel: a verdict, and the lines that show it.
#pragma once

#include "ai/endings/solution.hpp"
#include "app/board/cursor.hpp"
#include "app/board/preferences.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

inline constexpr std::string_view proved_label = "Proved line";

Tone proof_tone(const ai::endings::Proof& proof);
// As `proof_text`, but short enough for a row.
std::string proof_mark(const ai::endings::Proof& proof);

// The result of a move, and its line. A long line is folded except while it is on the board.
void proved_line(app::Cursor& cursor, const app::Preferences& preferences, const History& before,
                 const ai::endings::ProvedLine& line);

}  // namespace hopscope::ui
