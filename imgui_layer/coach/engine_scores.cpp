#include "imgui_layer/coach/engine_scores.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/coach/account.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float player_mark_radius = 2.5F;
constexpr float key_mark_width = 14;
constexpr float longest_player_name = 130;

Side mover_at(const app::Review& review, int ply) { return review.game().position(ply).side_to_move(); }

// Returns the middle of the room for its mark.
ImVec2 draw_key_entry(const std::string& name) {
  const float width = std::min(measure(name, Font::Small).x, px(longest_player_name)) + 1;
  Flow::make_room(px(key_mark_width) + width);
  Rect room = place_item({px(key_mark_width) + width, font_height(Font::Small)});
  const Rect mark = cut_left(room, px(key_mark_width));
  text_in(room, name, small_print);
  return snapped(mark.GetCenter() - px(2, 0));
}

void draw_key(const app::Review& review) {
  ImDrawList* const list = ImGui::GetWindowDrawList();
  const Flow flow;
  const Rect dash = centred(draw_key_entry("Hopscope's review"), px(key_mark_width - 4, size::stroke));
  list->AddRectFilled(dash.Min, dash.Max, colours().text);
  for (const Side side : both_sides) {
    bool has_scores = false;
    for (int ply = 0; ply < review.game().plies(); ++ply)
      has_scores |= review.note(ply) && mover_at(review, ply) == side;
    if (has_scores) draw_player_mark(list, draw_key_entry(review.player(side).name), side);
    if (has_scores && review.player(side).settings.noise > 0)
      text("(errs on purpose)", {Font::Small, Tone::Warning});
  }
}

// Nothing if that move's tree cannot be had.
std::optional<std::string> tree_label(const CoachDeps& deps, const app::Review& review,
                                      std::optional<int> ply) {
  if (!ply || !review.note(*ply)) return std::nullopt;
  const ai::NotedPlayer& player = review.player(mover_at(review, *ply));
  if (!deps.tree.is_possible(player)) return std::nullopt;
  return fmt::format("{}'s tree at {}{}", elide(player.name, px(longest_player_name)),
                     ply == review.losing_move() ? "the losing move, " : "",
                     deps.preferences.numbered(review.game().position(*ply), review.game().move(*ply)));
}

void ask_for_tree(const CoachDeps& deps, app::Review& review, int ply) {
  review.choose(ply);
  deps.tree.ask(review.player(mover_at(review, ply)), review.game().first(ply), review.note(ply).value());
}

}  // namespace

void draw_player_mark(ImDrawList* list, ImVec2 centre, Side side) {
  const ImVec2 half = px(player_mark_radius, player_mark_radius);
  if (side == Side::First) return list->AddCircleFilled(centre, half.x, colours().accent);
  stroke_rect(list, {centre - half, centre + half}, colours().good, px(size::hairline));
}

std::string own_score_text(const Wording& words, const app::Review& review, int ply) {
  const auto note = review.note(ply);
  if (!note) return {};
  const Side side = mover_at(review, ply);
  const std::string handicap = ai::handicap_text(review.game().game(), review.player(side).settings);
  return fmt::format(
      "{}'s own score for {}: {}{}{}{}", review.player(side).name, words.side(side),
      ai::score_text(note->score.value()), note->depth ? fmt::format(" at depth {}", *note->depth) : "",
      note->time.count() > 0 ? fmt::format(", in {} s", static_cast<double>(note->time.count()) / 1000) : "",
      handicap.empty() ? "" : ". It " + handicap);
}

void draw_engine_scores_key(const CoachDeps& deps, app::Review& review) {
  if (!review.has_notes()) return;
  draw_key(review);
  const std::optional<int> ply = review.losing_move() ? review.losing_move() : review.chosen();
  const auto label = tree_label(deps, review, ply);
  if (!label) return;
  // The losing move can do without its number.
  const float room = ImGui::GetContentRegionAvail().x - px(2 * size::padding);
  const bool is_cramped = review.losing_move() && measure(*label, Font::Body).x > room;
  if (button(elide(is_cramped ? label->substr(0, label->rfind(',')) : *label, room), {.width = full_width}))
    ask_for_tree(deps, review, *ply);
  tooltip(*label + ". The position is searched again, so with a clock or other options the move may differ.");
}

void chosen_tree_item(const CoachDeps& deps, app::Review& review) {
  if (const auto label = tree_label(deps, review, review.chosen()); label && menu_item(*label))
    ask_for_tree(deps, review, *review.chosen());
}

}  // namespace hopscope::ui
