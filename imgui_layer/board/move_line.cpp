#include "imgui_layer/board/move_line.hpp"

#include <algorithm>

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

Press move_in_line(const std::string& written, LineUse use, bool current, bool dim, float most_width) {
  const bool boxed = use == LineUse::Visit;
  const float wanted = measure(written, Font::Mono).x + px(boxed ? size::padding : size::gap);
  const Press press =
      pressable(written, {std::min(wanted, most_width), px(boxed ? size::row : size::badge + 2)},
                {.selected = current});
  if (const Rect face = face_of(press.rect); boxed)
    ImGui::GetWindowDrawList()->AddRectFilled(face.Min, face.Max, colours().control, px(size::rounding));
  highlight(press, current, boxed);
  draw_label(press.rect, written, dim && !current ? colours().muted : colours().text, Font::Mono, 0.5F);
  if (wanted > most_width) tooltip(written);
  return press;
}

}  // namespace

void move_line(app::Cursor& cursor, const app::Preferences& preferences, const History& before,
               std::span<const Move> moves, std::string_view label, LineUse use, std::size_t most_shown) {
  const bool visits = use == LineUse::Visit;
  const float gap = visits ? px(size::tight_gap) : 0;
  const float most_width = ImGui::GetContentRegionAvail().x;
  const Id line_id(label);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{gap, gap});
  ImGui::BeginGroup();
  {
    const Flow flow(gap);
    Position position = before.position();
    for (int played = 1; const Move& move : moves.first(std::min(moves.size(), most_shown))) {
      const Position after = position.after(move);
      const app::LineLocation& selected = cursor.selected();
      const bool is_numbered = visits && (played == 1 || position.side_to_move() == Side::First);
      const bool current = (visits || selected.label == label) && selected.ply == before.plies() + played &&
                           selected.after().key() == after.key();
      // Without numbers, dimmer replies show whose move is whose.
      const bool dim = !visits && played % 2 == 0;
      const Id id(played);
      const Press press = move_in_line(
          is_numbered ? preferences.numbered(position, move) : preferences.written(position, move), use,
          current, dim, most_width);
      const auto location = [&] {
        return app::LineLocation::in_sequel(before, moves, played, std::string(label));
      };
      if (press.clicked) {
        visits ? cursor.visit(location()) : cursor.select(location());
      } else if (press.hovered && !current) {
        cursor.point_at(location());
      }
      position = after;
      ++played;
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

}  // namespace hopscope::ui
