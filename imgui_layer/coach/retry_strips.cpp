#include "imgui_layer/coach/retry_strips.hpp"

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

bool is_tight(const Rect& room) { return room.GetWidth() < px(400); }

void draw_retry_title(const CoachDeps& deps, Rect room) {
  const app::Slip& slip = deps.coach.retry().slip();
  {
    const RightAligned row("leave", room);
    const bool is_from_review = deps.coach.review_of_retry() != nullptr;
    const std::string_view way_back = is_from_review ? "Back to the review" : "Back to the game";
    if (button(is_tight(room) ? "Back" : way_back, {.icon = Icon::ChevronLeft, .finger = true}))
      deps.coach.retry().go_home();
  }
  room.Min.x += px(size::gap);
  const float middle = room.GetCenter().y;
  text_in({{room.Min.x, middle - font_height(Font::Strong) - px(1)}, {room.Max.x, middle}}, "A second try",
          {.font = Font::Strong});
  text_in({{room.Min.x, middle}, {room.Max.x, middle + font_height(Font::Body) + px(1)}},
          "In place of " + marked_move(deps.preferences, slip.judgement), {.tone = Tone::Muted});
}

void draw_retry_buttons(const CoachDeps& deps, Rect room) {
  app::Retry& retry = deps.coach.retry();
  const bool tight = is_tight(room);
  const RightAligned row("retry", room);
  const bool is_open = retry.hides_answers();
  const bool has_failed = retry.phase() == app::Retry::Phase::Failed;
  const auto kind = [](bool primary) { return primary ? ButtonKind::Primary : ButtonKind::Normal; };
  if (is_open && button(retry.shows_piece() ? (tight ? "Answer" : "Show the answer") : "Hint",
                        {.icon = Icon::Bulb, .finger = true}))
    retry.hint();
  if (!retry.may_move() &&
      button("Try again", {.kind = kind(has_failed), .icon = Icon::Undo, .finger = true}))
    retry.try_again();
  if (const auto next = next_slip_to_retry(deps.coach)) {
    if (button(tight ? "Next" : "Next mistake", {.kind = kind(!is_open), .finger = true})) retry.begin(*next);
  }
}

}  // namespace

void draw_retry_strip(const CoachDeps& deps, Strip strip, const Rect& rect) {
  ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, colours().panel, px(size::panel_rounding));
  const Rect room = inset(rect, px(size::tight_gap));
  strip == Strip::AboveBoard ? draw_retry_title(deps, room) : draw_retry_buttons(deps, room);
}

void take_retry_keys(const CoachDeps& deps) {
  app::Retry& retry = deps.coach.retry();
  if (take_once(Key::H)) retry.hint();
  if (take_once(Key::Z, with_ctrl) || take_once(Key::Backspace)) {
    if (!deps.entry.cancel()) retry.try_again();
  }
  if (!take_once(Key::J)) return;
  if (const auto next = next_slip_to_retry(deps.coach)) retry.begin(*next);
}

std::string retry_prompt(const CoachDeps& deps) {
  if (deps.coach.retry().shows_answer()) return {};
  switch (deps.coach.retry().phase()) {
    case app::Retry::Phase::Trying: return "Your move. The game itself stays as it was.";
    case app::Retry::Phase::Failed: return for_pointer("That falls short. Click the board to try again.");
    case app::Retry::Phase::Solved: return "That does as well as the best.";
    default: return {};
  }
}

}  // namespace hopscope::ui
