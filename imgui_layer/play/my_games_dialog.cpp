#include "imgui_layer/play/my_games_dialog.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "app/services/local_time.hpp"
#include "app/table/kept_records.hpp"
#include "imgui_layer/play/seat_panel.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::ui {
namespace {

constexpr float played_games_width = 660;
constexpr float played_row_height = 44;
constexpr float played_list_height = 8 * played_row_height;
constexpr float played_height_besides_list = 240;
constexpr int last_plies_shown = 4;

// The last few moves, to tell one game from another.
std::string last_moves(const History& history, Notation notation) {
  const int skipped = std::max(0, history.plies() - last_plies_shown);
  return (skipped > 0 ? "… " : "") +
         write_line(history.position(skipped), history.moves().subspan(skipped), notation);
}

// Who played: against one person, only their opponent, with its level.
std::string players_text(const app::TableGame& game) {
  const auto name = [&](Side side) {
    const app::Seat seat = game.seat(side);
    return game.is_person(seat) || game.movers_in(seat).empty() ? seat_holder(game, seat)
                                                                : text::listed(game.movers_in(seat));
  };
  if (const auto person = game.lone_person()) return name(opponent(*person));
  return fmt::format("{} – {}", name(Side::First), name(Side::Second));
}

// The arrow keys move in the list. If ImGui saw them it would focus a button, which would then take Enter.
void keep_keys_from_imgui() { ImGui::GetCurrentWindow()->Flags |= ImGuiWindowFlags_NoNavInputs; }

}  // namespace

void MyGamesDialog::open() {
  rows_.clear();
  for (const app::KeptEntry& entry : deps_.table.kept_games()) rows_.push_back({entry});
  // They are listed by the date that is shown, and the one played last is chosen.
  const app::KeptId last = rows_.empty() ? app::KeptId{} : rows_.front().entry.id;
  std::ranges::stable_sort(rows_, std::greater(), [](const Row& row) { return row.entry.id.number; });
  choose(static_cast<int>(std::ranges::find(rows_, last, [](const Row& row) { return row.entry.id; }) -
                          rows_.begin()));
  open_ = true;
}

void MyGamesDialog::draw() {
  if (to_review_ && (!deps_.board.is_in(app::ModeId::Study) ||
                     deps_.review_in_study(to_review_->history, to_review_->lone_person())))
    to_review_.reset();
  if (const auto path = picker_.draw()) export_to(*path);
  const Dialog dialog("My games", open_, px(played_games_width));
  if (!dialog) return;
  if (rows_.empty())
    return wrapped("There are none yet. Every game at the table is kept here from its first move.");
  keep_keys_from_imgui();
  draw_rows();
  take_keys();
  is_deleting_ ? draw_delete_question() : draw_buttons();
}

const MyGamesDialog::Row& MyGamesDialog::read_row(int index) {
  Row& row = rows_[index];
  if (std::exchange(row.is_read, true)) return row;
  const Game rules = row.entry.id.rules;
  const auto kept = deps_.table.kept_game(row.entry.id);
  row.title = facts(rules).title;
  row.state = "Cannot be opened";
  if (!kept) return row;
  const app::TableGame& game = kept->game;
  row.title += " · " + players_text(game);
  row.detail = last_moves(game.history, deps_.preferences.notation(rules));
  row.is_under_way = game.is_under_way();
  const std::optional<Outcome> outcome = game.outcome();
  if (!outcome) {
    row.state = deps_.table.is_at_its_table(row.entry.id) ? "At the table" : "Unfinished";
    row.tone = Tone::Accent;
  } else if (outcome->winner && game.lone_person()) {
    const bool won = outcome->winner == game.lone_person();
    row.state = won ? "You won" : "You lost";
    row.tone = won ? Tone::Good : Tone::Danger;
  } else {
    row.state = deps_.preferences.wording(rules).verdict(*outcome);
  }
  return row;
}

void MyGamesDialog::draw_rows() {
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

void MyGamesDialog::draw_row(int index) {
  const Row& row = read_row(index);
  const Press press =
      list_row(index, fmt::format("played game {}", index + 1), index == chosen_, target(played_row_height));
  const Rect inner{press.rect.Min + px(size::gap, size::leading),
                   press.rect.Max - px(size::gap, size::leading)};
  Rect lower = inner;
  Rect upper = cut_top(lower, inner.GetHeight() / 2);
  const std::string when = fmt::format("{:%Y-%m-%d %H:%M}", app::local_time(row.entry.id.begun()));
  const Rect state = cut_right(upper, measure(row.state).x, px(size::gap));
  const Rect time = cut_right(lower, measure(when, Font::Small).x, px(size::gap));
  text_in(upper, row.title);
  text_in(lower, row.detail, small_print);
  text_in(state, row.state, {.tone = row.tone}, 1);
  text_in(time, when, small_print, 1);
  if (press.clicked) choose(index);
}

void MyGamesDialog::take_keys() {
  if (take(Key::Up)) choose(chosen_ - 1);
  if (take(Key::Down)) choose(chosen_ + 1);
}

void MyGamesDialog::draw_buttons() {
  const Row& row = read_row(chosen_);
  const app::KeptId id = row.entry.id;
  const bool opens = !row.detail.empty();
  // The coach would be helping with a game that is still being played.
  const bool may_review = opens && !(row.is_under_way && deps_.table.is_at_its_table(id));
  const auto kind = [](bool is_first) { return is_first ? ButtonKind::Primary : ButtonKind::Normal; };
  const Flow flow;
  if (button("Continue", {.kind = kind(row.is_under_way), .enabled = row.is_under_way}) ||
      (row.is_under_way && take_once(Key::Enter)))
    resume();
  if (button("Review", {.kind = kind(!row.is_under_way), .enabled = may_review}) ||
      (may_review && (take_once(Key::Enter) || take_once(Key::V))))
    review();
  if (button("Open in Study", {.enabled = opens}) || take_once(Key::S)) open_in_study();
  if (const Popup popup{"Export", button("Export…", {.enabled = opens})}) {
    if (menu_item("This game")) ask_to_export(false);
    if (menu_item(fmt::format("All my {} games", facts(facts(id.rules).standard).id))) ask_to_export(true);
  }
  if (button("Delete…") || take_once(Key::Delete)) is_deleting_ = true;
  muted(text::counted(std::ssize(rows_), "game"));
}

void MyGamesDialog::draw_delete_question() {
  const Flow flow;
  text("Delete this game for good?", {.tone = Tone::Warning});
  if (button("Keep it") || take_once(Key::Escape)) is_deleting_ = false;
  if (!button("Delete", {.kind = ButtonKind::Danger}) && !take_once(Key::Enter)) return;
  deps_.table.erase(rows_[chosen_].entry.id);
  rows_.erase(rows_.begin() + chosen_);
  choose(chosen_);
}

void MyGamesDialog::choose(int index) {
  chosen_ = std::max(0, std::min(index, static_cast<int>(rows_.size()) - 1));
  scrolls_to_chosen_ = true;
  is_deleting_ = false;
}

void MyGamesDialog::resume() {
  open_ = false;
  deps_.navigation.choose_mode(app::ModeId::Play);
  deps_.table.resume(rows_[chosen_].entry.id);
  deps_.entry.show_afresh();
}

bool MyGamesDialog::open_in_study() {
  const app::KeptId id = rows_[chosen_].entry.id;
  const auto kept = deps_.table.kept_game(id);
  if (!kept) return false;
  open_ = false;
  deps_.navigation.open_in_study(app::kept_record(kept->game, id));
  return true;
}

void MyGamesDialog::review() {
  if (const auto kept = deps_.table.kept_game(rows_[chosen_].entry.id); kept && open_in_study())
    to_review_ = kept->game;
}

// One file holds one format, so "all" are those of the chosen game's family, oldest first.
void MyGamesDialog::ask_to_export(bool all) {
  const app::KeptId chosen = rows_[chosen_].entry.id;
  to_export_.clear();
  for (const Row& row : rows_) {
    if (all ? same_family(row.entry.id.rules, chosen.rules) : row.entry.id == chosen)
      to_export_.push_back(row.entry.id);
  }
  std::ranges::reverse(to_export_);
  const std::string extension(file_extension(chosen.rules));
  const std::string name =
      all ? "my-games" : fmt::format("game-{:%Y-%m-%d}", app::local_time(chosen.begun()));
  open_ = false;
  picker_.ask({FileRequest::Purpose::Save,
               all ? "Export the games" : "Export the game",
               {extension},
               name + "." + extension});
}

void MyGamesDialog::export_to(const std::string& path) {
  std::string file;
  int games = 0;
  for (const app::KeptId id : to_export_) {
    if (const auto kept = deps_.table.kept_game(id))
      file += (games++ > 0 ? "\n" : "") + write_game(app::kept_record(kept->game, id));
  }
  if (const auto written = deps_.files.write(path, file); !written)
    return deps_.notices.report(fmt::format("Nothing was exported. {}.", written.error().message()));
  deps_.notices.tell(fmt::format("Exported {} to {}.", text::counted(games, "game"), app::file_name(path)));
}

}  // namespace hopscope::ui
