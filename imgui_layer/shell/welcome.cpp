#include "imgui_layer/shell/welcome.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "app/table/table.hpp"
#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_welcome_width = 400;
constexpr float most_welcome_width = 760;
// Nothing reads it: once any setting is stored, no start is the first.
constexpr app::Switch was_welcomed{"start.welcomed"};
constexpr PerFamily<std::string_view> game_summaries{"jump their pieces, and crown your own.",
                                                     "chess pieces that capture by jumping."};

}  // namespace

void Welcome::close() {
  if (std::exchange(is_open_, false)) app_.preferences().set(was_welcomed, true);
}

void Welcome::draw(const Rect& room) {
  // Sitting down or going to another mode is an answer too.
  if (app_.mode() != app::ModeId::Play || !app_.table().is_exhibition()) close();
  if (!is_open_) return;
  const float width = std::clamp(room.GetWidth(), px(least_welcome_width), px(most_welcome_width));
  const Card card("welcome", {room.GetCenter().x, room.Max.y}, {0.5F, 1},
                  std::min(width, safe_area().GetWidth() - px(size::gap)));
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  heading("Which game, and do you know it?");
  ImGui::SameLine(right);
  if (icon_button(Icon::Close, "Just watch") || take_once(Key::Escape)) close();
  for (const Game game : all_games) {
    if (facts(game).standard == game) draw_choices(game, game_summaries[game]);
  }
}

void Welcome::draw_choices(Game game, std::string_view summary) {
  const std::string_view title = facts(game).title;
  wrapped(fmt::format("{}: {}", title, summary), small_print);
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(size::gap)) / 2);
  const Flow flow;
  const bool learns = button(fmt::format("Learn {}", facts(game).id),
                             {.kind = ButtonKind::Primary, .finger = true, .width = width});
  const bool plays = button(fmt::format("Play {}", facts(game).id), {.finger = true, .width = width});
  if (!learns && !plays) return;
  app_.choose_game(game);
  learns ? app_.choose_mode(app::ModeId::Learn) : app_.table().sit(app::Seat::Near);
  close();
}

}  // namespace hopscope::ui
