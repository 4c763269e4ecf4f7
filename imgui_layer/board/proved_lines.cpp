#include "imgui_layer/board/proved_lines.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

Tone proof_tone(const ai::endings::Proof& proof) {
  constexpr std::array tones{Tone::Danger, Tone::Plain, Tone::Good};
  return tones[static_cast<std::size_t>(proof.in_this_game())];
}

std::string proof_mark(const ai::endings::Proof& proof) {
  return proof.cut_short_by ? "draws by rule" : proof_text(proof);
}

void proved_line(app::Cursor& cursor, const app::Preferences& preferences, const History& before,
                 const ai::endings::ProvedLine& line) {
  constexpr std::size_t plies_when_folded = 6;
  const std::optional<app::LineLocation>& selection = cursor.selection();
  const bool is_on_the_board = selection && selection->label == proved_label &&
                               selection->line.plies() > before.plies() &&
                               selection->line.move(before.plies()) == line.move();
  const std::string name = preferences.written(before.position(), line.move());
  const Id id(name);
  const bool is_folded = !is_on_the_board && line.moves.size() > plies_when_folded;
  {
    const Flow flow;
    text(fmt::format("{} {}", name, proof_text(line.proof)), {Font::Strong, proof_tone(line.proof)});
    if (is_folded && link(fmt::format("All {} plies", line.moves.size())))
      cursor.select(app::LineLocation::in_sequel(before, line.moves, 1, std::string(proved_label)));
  }
  move_line(cursor, preferences, before, line.moves, proved_label, LineUse::StepThrough,
            is_folded ? plies_when_folded : line.moves.size());
}

}  // namespace hopscope::ui
