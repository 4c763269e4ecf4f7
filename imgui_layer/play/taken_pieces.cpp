#include "imgui_layer/play/taken_pieces.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "ai/coach/material_change.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float taken_piece_size = 19;
constexpr float taken_piece_pitch = 15;

}  // namespace

void draw_taken_pieces(const app::Preferences& preferences, const History& game, Side loser,
                       const Rect& room) {
  const ai::MaterialChange::Counts lost = ai::material_change(game.start(), game.moves()).lost[index(loser)];
  std::vector<Kind> pieces;
  std::vector<std::string> tallies;
  for (std::size_t place = 0; place < lost.size(); ++place) {
    if (lost[place] == 0) continue;
    const auto kind = static_cast<Kind>(place);
    pieces.insert(pieces.end(), static_cast<std::size_t>(lost[place]), kind);
    tallies.push_back(text::counted(lost[place], Wording::kind(kind), Wording::kinds(kind)));
  }
  const float side = px(taken_piece_size);
  if (pieces.empty() || room.GetWidth() < side) return;

  const auto gaps = static_cast<float>(pieces.size() - 1);
  const float pitch = std::min(px(taken_piece_pitch), (room.GetWidth() - side) / std::max(gaps, 1.0F));
  const ImVec2 corner = snapped({room.Min.x, room.GetCenter().y - side / 2});
  const Rect tray{corner, corner + ImVec2{side + gaps * pitch, side}};
  ScreenCanvas().box(tray, colours().dark_square, px(size::rounding));
  for (ImVec2 centre = corner + ImVec2{side, side} / 2; const Kind kind : pieces) {
    draw_piece({loser, kind}, preferences.get(app::settings::disc_colours), centre, side);
    centre.x += pitch;
  }
  const std::string sentence =
      fmt::format("{} has lost {}", preferences.wording(game.game()).side(loser), text::listed(tallies));
  landmark(sentence, tray);
  move_cursor(tray.Min);
  place_item(tray.GetSize());
  tooltip(sentence);
}

}  // namespace hopscope::ui
