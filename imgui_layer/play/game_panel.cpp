#include "imgui_layer/play/game_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float move_number_width = 34;

}  // namespace

void GamePanel::draw(const std::optional<Outcome>& outcome, std::vector<SlipMark> marks) {
  marks_ = std::move(marks);
  const History& game = cursor_.root();
  if (game.plies() == 0 && !outcome) return empty_state("The moves appear here as they are played.");

  // A game that the second player begins has an empty first cell.
  const int first_ply = game.start().side_to_move() == Side::First ? 0 : -1;
  keep_in_sight(first_ply);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  ImGuiListClipper visible;
  visible.Begin((game.plies() - first_ply + 1) / 2, row_height());
  while (visible.Step()) {
    for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) draw_row(first_ply + 2 * row);
  }
  ImGui::PopStyleVar();
  if (outcome) {
    ImGui::Spacing();
    strong(fmt::format("{}   {}", result_text(outcome), preferences_.wording(game.game()).verdict(*outcome)));
  }

  const int entries = game.plies() + (outcome ? 1 : 0);
  if (std::exchange(scrolled_to_, entries) != entries) {
    ImGui::SetScrollHereY(1);
    want_frame_in(0);
  }
}

// An earlier move that another panel has put on the board.
void GamePanel::keep_in_sight(int first_ply) {
  const app::LineLocation& location = cursor_.selected();
  const int ply = location.line == cursor_.root() ? location.ply : shown_ply_;
  if (std::exchange(shown_ply_, ply) == ply) return;
  const int row = (ply - 1 - first_ply) / 2;
  scroll_into_view(ImGui::GetCursorPosY() + static_cast<float>(row) * row_height(), row_height());
}

std::string_view GamePanel::sign_of(int ply) const {
  return sign_among(marks_, cursor_.root().position(ply), cursor_.root().position(ply + 1));
}

std::string GamePanel::label_of(int ply) const {
  return preferences_.written(cursor_.root().position(ply), cursor_.root().move(ply)).append(sign_of(ply));
}

void GamePanel::draw_row(int first_ply) {
  const History& game = cursor_.root();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect number{corner, corner + ImVec2{px(move_number_width), row_height()}};
  text_in(number, fmt::format("{}.", game.position(std::max(first_ply, 0)).move_number()),
          {.tone = Tone::Muted});

  // A long chain takes the room that its neighbour does not need.
  const float room = ImGui::GetContentRegionAvail().x - number.GetWidth();
  const auto needed = [&](int ply) {
    if (ply < 0 || ply >= game.plies()) return 0.0F;
    return measure(label_of(ply), Font::Mono).x + px(size::padding);
  };
  const float spare = room - needed(first_ply + 1);
  const float first_width = needed(first_ply) > room / 2 ? ImClamp(spare, room / 2, needed(first_ply))
                                                         : ImClamp(spare, needed(first_ply), room / 2);
  const float split = number.Max.x + std::floor(first_width);
  if (first_ply >= 0) draw_move(first_ply, {number.GetTR(), {split, number.Max.y}});
  if (first_ply + 1 < game.plies())
    draw_move(first_ply + 1, {{split, corner.y}, number.Max + ImVec2{room, 0}});
}

void GamePanel::draw_move(int ply, const Rect& cell) {
  const History& game = cursor_.root();
  const std::string written = label_of(ply);
  const bool current = cursor_.selected().ply == ply + 1 && cursor_.selected().line == game;

  const Id id(ply);
  move_cursor(cell.Min);
  const Press press = pressable(written, cell.GetSize(), {.selected = current});
  highlight(press, current);
  const Rect room{cell.Min + px(size::tight_gap, 0), cell.Max - px(size::tight_gap, 0)};
  draw_label(room, written, tone_colour(mark_tone(sign_of(ply))), Font::Mono, 0);
  if (measure(written, Font::Mono).x > room.GetWidth()) tooltip(written);
  if (!press.hovered && !press.clicked) return;

  app::LineLocation location = app::LineLocation::at_ply(game, ply + 1, "This game");
  if (press.clicked) {
    cursor_.visit(std::move(location));
  } else if (!current) {
    cursor_.point_at(std::move(location));
  }
}

}  // namespace hopscope::ui
