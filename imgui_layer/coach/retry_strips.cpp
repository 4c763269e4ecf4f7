#include "imgui_layer/coach/retry_strips.hpp"

#include "app/coach/coach.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

std::optional<app::Slip> next_slip_to_retry(app::Coach& coach) {
  const app::Review* const review = coach.review_of_retry();
  if (review == nullptr) return std::nullopt;
  const std::optional<int> ply = review->slip_after(coach.retry().slip().before.plies());
  return ply ? std::optional(review->slip(*ply)) : std::nullopt;
}

void draw_retry_title(app::Application& app, Rect room) {
  const app::Slip& slip = app.coach().retry().slip();
  {
    const RightAligned row("leave", room);
    const bool is_from_review = app.coach().review_of_retry() != nullptr;
    if (button(is_from_review ? "Back to the review" : "Back to the game",
               {.icon = Icon::ChevronLeft, .finger = true}))
      app.choose_mode(app.chosen_mode());
  }
  room.Min.x += px(size::gap);
  const float middle = room.GetCenter().y;
  text_in({{room.Min.x, middle - font_height(Font::Strong) - px(1)}, {room.Max.x, middle}}, "A second try",
          {.font = Font::Strong});
  text_in({{room.Min.x, middle}, {room.Max.x, middle + font_height(Font::Body) + px(1)}},
          "In place of " + marked_move(app.workspace(), slip.judgement), {.tone = Tone::Muted});
}

void draw_retry_buttons(app::Application& app, Rect room) {
  app::Retry& retry = app.coach().retry();
  const RightAligned row("retry", room);
  const bool is_open = retry.hides_answers();
  const bool has_failed = retry.state() == app::Retry::State::Failed;
  const auto kind = [](bool primary) { return primary ? ButtonKind::Primary : ButtonKind::Normal; };
  if (is_open &&
      button(retry.shows_piece() ? "Show the answer" : "Hint", {.icon = Icon::Bulb, .finger = true}))
    retry.hint();
  if (!retry.may_move() &&
      button("Try again", {.kind = kind(has_failed), .icon = Icon::Undo, .finger = true}))
    retry.try_again();
  if (const auto next = next_slip_to_retry(app.coach())) {
    if (button("Next mistake", {.kind = kind(!is_open), .finger = true})) app.retry(*next);
  }
}

}  // namespace

void draw_retry_strip(app::Application& app, Strip strip, const Rect& rect) {
  ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, colours().panel, px(size::panel_rounding));
  const Rect room = inset(rect, px(size::tight_gap));
  strip == Strip::AboveBoard ? draw_retry_title(app, room) : draw_retry_buttons(app, room);
}

void take_retry_keys(app::Application& app) {
  app::Retry& retry = app.coach().retry();
  if (take_once(Key::H)) retry.hint();
  if (take_once(Key::Z, with_ctrl) || take_once(Key::Backspace)) {
    if (!app.entry().cancel()) retry.try_again();
  }
  if (!take_once(Key::J)) return;
  if (const auto next = next_slip_to_retry(app.coach())) app.retry(*next);
}

std::string retry_prompt(app::Application& app) {
  switch (app.coach().retry().state()) {
    case app::Retry::State::Asking: return "Your move. The game itself stays as it was.";
    case app::Retry::State::Failed: return "That falls short. Click the board to try again.";
    case app::Retry::State::Solved: return "That does as well as the best.";
    default: return {};
  }
}

}  // namespace hopscope::ui
