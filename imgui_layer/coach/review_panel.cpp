#include "imgui_layer/coach/review_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/coach/engine_scores.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/coach/score_graph.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_graph_height = 56;
constexpr float most_graph_height = 120;
constexpr float roomy_chips_width = 270;
constexpr float graph_share = 0.24F;

std::string_view why_no_slips(const app::Review& review) {
  if (!review.is_finished()) return "Mistakes appear here as they are found.";
  const bool some_hidden = review.slips_of(Side::First) + review.slips_of(Side::Second) > 0;
  return some_hidden ? "No mistakes to list. Tick the other side to see its mistakes."
                     : "The coach finds no mistake in this game.";
}

}  // namespace

void ReviewPanel::draw() {
  app::Review* const review = deps_.coach.review();
  if (review == nullptr) return;
  const float room = ImGui::GetContentRegionAvail().y;
  if (!draw_header(*review)) return;
  draw_score_graph(deps_, *review,
                   std::clamp(std::floor(room * graph_share), px(least_graph_height), px(most_graph_height)));
  draw_engine_scores_key(deps_, *review);
  if (!review->is_finished()) {
    const std::size_t judged = review->judgements().size();
    gauge("Review progress", static_cast<float>(judged) / static_cast<float>(review->game().plies()));
  }
  if (begin_child("slips")) draw_slips(*review);
  ImGui::EndChild();
}

bool ReviewPanel::draw_header(app::Review& review) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect room{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
  bool keeps = false;
  bool closes = false;
  {
    const RightAligned row("review", room);
    if (const Popup popup{"Review actions", icon_button(Icon::More, "More of the review")}) {
      if (menu_item("Next mistake", {.shortcut = "J"})) review.choose_slip(true);
      if (menu_item("Previous mistake", {.shortcut = "Shift+J"})) review.choose_slip(false);
      chosen_tree_item(deps_, review);
      keeps = menu_item(review.home() == app::ModeId::Play ? "Open in Study with these notes"
                                                           : "Add these notes to the game",
                        {.enabled = deps_.coach.may_write_notes()});
      closes = menu_item("End the review");
    }
  }
  move_cursor(corner);
  const bool is_roomy = room.GetWidth() >= px(roomy_chips_width);
  const Flow flow(px(size::tight_gap), room.GetWidth());
  for (const Side side : both_sides) {
    const Id id(static_cast<int>(side));
    const std::string label =
        fmt::format("{} · {}", deps_.preferences.wording(review.game().game()).side(side),
                    is_roomy ? hopscope::text::counted(review.slips_of(side), "slip")
                             : std::to_string(review.slips_of(side)));
    if (bool listed = review.lists(side); chip(label, listed)) review.list(side, listed);
    tooltip("List this side's inaccuracies, mistakes and blunders");
  }
  if (keeps) write_notes(deps_);
  if (closes) deps_.coach.close_review();
  return !keeps && !closes;
}

void ReviewPanel::draw_slips(app::Review& review) {
  const std::vector<int> plies = review.listed_slips();
  if (plies.empty()) empty_state(why_no_slips(review));
  const bool choice_is_new = std::exchange(scrolled_to_, review.chosen()) != review.chosen();
  const std::optional<int> chosen = review.chosen();
  for (const int ply : plies) {
    const Id id(ply);
    if (ply == chosen && choice_is_new) {
      ImGui::SetScrollY(ImGui::GetCursorPosY());
      want_frame_in(0);
    }
    draw_row(review, ply);
    if (ply == chosen) draw_chosen(review, ply);
  }
}

void ReviewPanel::draw_row(app::Review& review, int ply) const {
  const ai::Judgement& judgement = review.judgements()[ply];
  const std::string name = marked_move(deps_.preferences, judgement);
  const Press press = list_row(ply, name, ply == review.chosen());
  if (!press.visible) return;
  Rect room{press.rect.Min + px(size::tight_gap, 0), press.rect.Max - px(size::tight_gap, 0)};
  const std::string grade = grade_title(judgement.grade);
  room.Max.x -= badge_size(grade).x;
  badge_at({room.Max.x, room.GetCenter().y}, grade, grade_tone(judgement.grade));
  room.Max.x -= px(size::gap);

  const std::string standing = standing_after(deps_.preferences.wording(review.game().game()), judgement);
  const float spare = room.GetWidth() - measure(name, Font::Mono).x - px(size::gap);
  if (measure(standing, Font::Small).x <= spare) text_in(room, standing, small_print, 1);
  draw_label(room, name, colours().text, Font::Mono, 0);
  if (press.clicked) review.choose(ply);
}

void ReviewPanel::draw_chosen(app::Review& review, int ply) {
  const app::Slip slip = review.slip(ply);
  const ai::Explainer explainer = app::explainer_for(deps_.preferences, review.game().game());
  const bool better = review.shows_better_move();
  ImGui::Spacing();
  ImGui::Indent(px(size::tight_gap));
  // The buttons come first, so that no length of explanation pushes them out of sight.
  {
    const Flow flow;
    if (button("Retry", {.kind = ButtonKind::Primary, .icon = Icon::Undo})) deps_.coach.retry().begin(slip);
    if (button(better ? "Move played" : "Better move", {.icon = better ? Icon::EyeOff : Icon::Eye}))
      review.show_better_move(!better);
  }
  better ? draw_explanation(deps_, slip.before, explainer.better(slip.judgement), "Better")
         : draw_fault(deps_, slip.before, slip.judgement, "What follows");
  if (deps_.why_not.is_possible() && link("Ask the debugger")) deps_.why_not.ask(slip.before, slip.move());
  ImGui::Unindent(px(size::tight_gap));
  ImGui::Spacing();
}

}  // namespace hopscope::ui
