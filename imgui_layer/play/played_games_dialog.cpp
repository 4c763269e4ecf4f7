#include "imgui_layer/play/played_games_dialog.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "imgui_layer/play/seat_panel.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::ui {
namespace {

constexpr float played_games_width = 660;
constexpr float played_row_height = 44;
constexpr float played_list_height = 8 * played_row_height;
constexpr float played_height_besides_list = 220;
constexpr int last_plies_shown = 4;

// The last few moves, to tell one game from another.
std::string last_moves(const History& history, Notation notation) {
  const int skipped = std::max(0, history.plies() - last_plies_shown);
  return (skipped > 0 ? "… " : "") +
         write_line(history.position(skipped), history.moves().subspan(skipped), notation);
}

std::string when_played(const app::KeptEntry& entry) {
  const std::time_t seconds = entry.played_ns / 1'000'000'000;
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return fmt::format("{:%Y-%m-%d %H:%M}", local);
}

// The arrow keys move in the list. If ImGui saw them it would focus a button, which would then take Enter.
void keep_keys_from_imgui() { ImGui::GetCurrentWindow()->Flags |= ImGuiWindowFlags_NoNavInputs; }

}  // namespace

void PlayedGamesDialog::open() {
  rows_.clear();
  for (const app::KeptEntry& entry : deps_.table.kept_games()) rows_.push_back({entry});
  choose(0);
  open_ = true;
}

void PlayedGamesDialog::draw() {
  const Dialog dialog("Played games", open_, px(played_games_width));
  if (!dialog) return;
  if (rows_.empty())
    return wrapped("There are none yet. Every game at the table is kept here from its first move.");
  keep_keys_from_imgui();
  draw_rows();
  take_keys();
  is_deleting_ ? draw_delete_question() : draw_buttons();
}

const PlayedGamesDialog::Row& PlayedGamesDialog::read_row(int index) {
  Row& row = rows_[index];
  if (std::exchange(row.is_read, true)) return row;
  const Game rules = row.entry.id.rules;
  const auto kept = deps_.table.kept_game(row.entry.id);
  row.title = facts(rules).title;
  row.state = "Cannot be opened";
  if (!kept) return row;
  const app::TableGame& game = kept->game;
  row.title += fmt::format(" · {} – {}", seat_holder(game, game.seat(Side::First)),
                           seat_holder(game, game.seat(Side::Second)));
  row.detail = last_moves(game.history, deps_.preferences.notation(rules));
  row.is_under_way = game.is_under_way();
  row.state = game.outcome() ? deps_.preferences.wording(rules).verdict(*game.outcome())
              : deps_.table.is_at_its_table(row.entry.id) ? "At the table"
                                                          : "Unfinished";
  return row;
}

void PlayedGamesDialog::draw_rows() {
  const float row_height = target(played_row_height);
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(played_height_besides_list),
                                  2 * row_height, px(played_list_height));
  if (begin_well("games", height)) {
    keep_keys_from_imgui();
    if (std::exchange(scrolls_to_chosen_, false))
      scroll_into_view(static_cast<float>(chosen_) * row_height, row_height);
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(rows_.size()), row_height);
    while (visible.Step()) {
      for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) draw_row(index);
    }
  }
  ImGui::EndChild();
}

void PlayedGamesDialog::draw_row(int index) {
  const Row& row = read_row(index);
  const Press press =
      list_row(index, fmt::format("played game {}", index + 1), index == chosen_, target(played_row_height));
  const Rect inner{press.rect.Min + px(size::gap, size::leading),
                   press.rect.Max - px(size::gap, size::leading)};
  Rect lower = inner;
  Rect upper = cut_top(lower, inner.GetHeight() / 2);
  const std::string when = when_played(row.entry);
  const Rect state = cut_right(upper, measure(row.state).x, px(size::gap));
  const Rect time = cut_right(lower, measure(when, Font::Small).x, px(size::gap));
  text_in(upper, row.title);
  text_in(lower, row.detail, small_print);
  text_in(state, row.state, {.tone = row.is_under_way ? Tone::Accent : Tone::Plain}, 1);
  text_in(time, when, small_print, 1);
  if (press.clicked) choose(index);
}

void PlayedGamesDialog::take_keys() {
  if (take(Key::Up)) choose(chosen_ - 1);
  if (take(Key::Down)) choose(chosen_ + 1);
}

void PlayedGamesDialog::draw_buttons() {
  const Row& row = read_row(chosen_);
  const bool can_study = !row.detail.empty();
  const Flow flow;
  if (button("Resume", {.kind = ButtonKind::Primary, .enabled = row.is_under_way}) ||
      (row.is_under_way && take_once(Key::Enter)))
    resume();
  if (button("Open in Study", {.enabled = can_study}) || take_once(Key::Enter) || take_once(Key::S))
    open_in_study();
  if (button("Delete…") || take_once(Key::Delete)) is_deleting_ = true;
  muted(text::counted(std::ssize(rows_), "game"));
}

void PlayedGamesDialog::draw_delete_question() {
  const Flow flow;
  text("Delete this game for good?", {.tone = Tone::Warning});
  if (button("Keep it") || take_once(Key::Escape)) is_deleting_ = false;
  if (!button("Delete", {.kind = ButtonKind::Danger}) && !take_once(Key::Enter)) return;
  deps_.table.erase(rows_[chosen_].entry.id);
  rows_.erase(rows_.begin() + chosen_);
  choose(chosen_);
}

void PlayedGamesDialog::choose(int index) {
  chosen_ = std::max(0, std::min(index, static_cast<int>(rows_.size()) - 1));
  scrolls_to_chosen_ = true;
  is_deleting_ = false;
}

void PlayedGamesDialog::resume() {
  open_ = false;
  deps_.navigation.choose_mode(app::ModeId::Play);
  deps_.table.resume(rows_[chosen_].entry.id);
  deps_.entry.show_afresh();
}

void PlayedGamesDialog::open_in_study() {
  const auto kept = deps_.table.kept_game(rows_[chosen_].entry.id);
  if (!kept) return;
  open_ = false;
  deps_.navigation.open_in_study(deps_.table.record_of(kept->game));
}

}  // namespace hopscope::ui
