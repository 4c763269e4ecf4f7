#include "imgui_layer/learn/puzzles_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/learn/puzzle_words.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float puzzle_mark_width = 28;

// In the order of `PuzzleFilter::Challenge`.
constexpr std::array<std::string_view, 3> challenge_labels{"Easier", "My level", "Harder"};

// A puzzle, or with none a heading.
struct PuzzleRow {
  const ai::Puzzle* puzzle = nullptr;
  bool is_repeat = false;
  std::string_view heading;
};

void draw_rating_bar(const app::PuzzleTrainer& trainer, bool& shows_progress) {
  Rect room = place_item({ImGui::GetContentRegionAvail().x, control_height()});
  const ImVec2 below = ImGui::GetCursorScreenPos();
  {
    const RightAligned row("progress", room);
    shows_progress |= button("Progress", {.icon = Icon::Chart});
  }
  text_in(room, "Rating " + rating_text(trainer.standing()), {.font = Font::Strong});
  move_cursor(below);
}

void draw_puzzle_filter(app::Learn& learn) {
  const app::PuzzleFilter& filter = learn.trainer().filter();
  const std::span<const ai::Puzzle> puzzles = app::puzzles_for(learn.trainer().game());
  std::vector<std::optional<ai::PuzzleTheme>> themes{std::nullopt};
  std::vector<std::string_view> theme_labels{"Any theme"};
  for (const ai::PuzzleThemeFacts& each : ai::puzzle_themes) {
    if (std::ranges::none_of(puzzles, [&](const ai::Puzzle& puzzle) { return puzzle.has(each.theme); }))
      continue;
    themes.emplace_back(each.theme);
    theme_labels.push_back(each.name);
  }

  auto challenge = static_cast<int>(filter.challenge);
  auto theme = static_cast<int>(std::ranges::find(themes, filter.theme) - themes.begin());
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(size::tight_gap)) / 2);
  const Flow flow(px(size::tight_gap));
  bool changed = combo("Difficulty", challenge_labels, challenge, width);
  changed |= combo("Theme", theme_labels, theme, width);
  if (changed)
    learn.practise(
        {static_cast<app::PuzzleFilter::Challenge>(challenge), themes[static_cast<std::size_t>(theme)]});
}

std::vector<PuzzleRow> puzzle_rows(const app::PuzzleTrainer& trainer) {
  std::vector<PuzzleRow> rows;
  if (!trainer.repeats().empty()) rows.push_back({.heading = "To do again"});
  for (const ai::Puzzle* repeat : trainer.repeats()) rows.push_back({repeat, true});
  if (!trainer.done().empty()) rows.push_back({.heading = "Solved"});
  for (const ai::Puzzle* done : trainer.done()) rows.push_back({done});
  return rows;
}

// A theme is a hint, so it shows only once the puzzle is done with.
bool draw_puzzle_row(const app::Learn& learn, const PuzzleRow& row, int number) {
  if (row.puzzle == nullptr) {
    text_in(inset(place_item({ImGui::GetContentRegionAvail().x, row_height()}), px(size::tight_gap)),
            row.heading, {Font::SmallStrong, Tone::Muted});
    return false;
  }
  const ai::Puzzle& puzzle = *row.puzzle;
  const std::string title = app::puzzle_title(puzzle);
  const Press press = list_row(number, title, &puzzle == learn.practice().task().puzzle);
  Rect line{press.rect.Min, press.rect.Max - px(size::gap, 0)};
  const int wait = row.is_repeat ? learn.trainer().days_to_wait(puzzle) : 0;
  const Tone tone = !row.is_repeat ? Tone::Good : wait == 0 ? Tone::Accent : Tone::Muted;
  draw_icon(ImGui::GetWindowDrawList(), row.is_repeat ? Icon::Undo : Icon::Check,
            cut_left(line, px(puzzle_mark_width)).GetCenter(), px(size::icon), tone_colour(tone));
  const std::string note = row.is_repeat           ? wait_text(wait)
                           : puzzle.themes.empty() ? ""
                                                   : std::string(ai::facts(puzzle.themes.front()).name);
  text_in(cut_right(line, measure(note, Font::Small).x, px(size::gap)), note,
          {Font::Small, row.is_repeat ? tone : Tone::Muted}, 1);
  draw_label(line, title, colours().text, Font::Body, 0);
  return press.clicked;
}

const ai::Puzzle* draw_puzzle_rows(const app::Learn& learn) {
  const std::vector<PuzzleRow> rows = puzzle_rows(learn.trainer());
  if (rows.empty()) {
    wrapped(
        "Puzzles are chosen to match your rating. A wrong move or a hint is a miss, and a missed puzzle "
        "comes "
        "back on a later day. So do the slips from your own games.",
        small_print);
  }
  const ai::Puzzle* chosen = nullptr;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(rows.size()), row_height());
  while (visible.Step()) {
    for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
      if (draw_puzzle_row(learn, rows[index], index)) chosen = rows[index].puzzle;
    }
  }
  ImGui::PopStyleVar();
  return chosen;
}

}  // namespace

bool draw_puzzles_page(app::Learn& learn, bool& shows_progress) {
  draw_rating_bar(learn.trainer(), shows_progress);
  draw_puzzle_filter(learn);
  if (learn.trainer().is_searching_games()) working("Looking through your games");
  const ai::Puzzle* chosen = begin_child("puzzles", {0, 0}, false) ? draw_puzzle_rows(learn) : nullptr;
  ImGui::EndChild();
  if (chosen != nullptr) learn.open(*chosen);
  return chosen != nullptr;
}

}  // namespace hopscope::ui
