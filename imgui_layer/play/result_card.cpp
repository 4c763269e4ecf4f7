#include "imgui_layer/play/result_card.hpp"

#include <algorithm>

#include "app/table/level_report.hpp"
#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float result_width = 372;

}  // namespace

void ResultCard::draw(const Rect& board) {
  app::Table& table = deps_.table;
  const std::optional<Outcome> outcome = table.game().outcome();
  if (!outcome) dismissed_ = false;
  // It waits for the last move to be seen, and gives way to anything else that is put on the board.
  if (!outcome || dismissed_ || deps_.board.is_animating() || !deps_.board.cursor().shows_root()) return;

  const Card card("result", board.GetCenter(), {0.5F, 0.5F},
                  std::min(px(result_width), board.GetWidth() - px(size::indent)));
  const Wording words = deps_.preferences.wording(table.history().game());
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  text(words.verdict(*outcome), {.font = Font::Title});
  ImGui::SameLine(right);
  dismissed_ = icon_button(Icon::Close, "See the board") || take_once(Key::Escape);
  wrapped(words.cause(*outcome));
  if (const std::string report = app::level_report(table.game(), table.adaptive_level()); !report.empty())
    wrapped(report, {.tone = Tone::Muted});
  ImGui::Spacing();
  const Flow flow;
  if (button(table.game().people() > 0 || table.game().has_outside_engine() ? "Rematch" : "Play a game",
             {.kind = ButtonKind::Primary, .finger = true}) ||
      take_once(Key::Enter)) {
    return table.new_game();
  }
  deps_.shell.buttons(ButtonRow::Result);
  if (button("Open in Study", {.finger = true})) deps_.navigation.open_in_study(table.record());
}

}  // namespace hopscope::ui
