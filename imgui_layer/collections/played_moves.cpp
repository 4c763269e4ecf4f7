#include "imgui_layer/collections/played_moves.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/openings/names.hpp"
#include "ai/openings/theory.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float tally_column_width = 41;
constexpr float tally_bar_height = 2;
constexpr float least_opening_name_width = 56;
constexpr float theory_score_width = 56;
constexpr std::size_t theory_rows_at_first = 4;
constexpr std::array known_results{GameResult::FirstWins, GameResult::Draw, GameResult::SecondWins};

Rect within_row(Rect row) {
  row.Expand(px(-size::gap + size::stroke, 0));
  return row;
}

Colour result_colour(GameResult result) {
  if (result == GameResult::Draw) return colours().faint;
  return result == GameResult::FirstWins ? colours().max_node : colours().min_node;
}

// The games and the three results, from the right of a row. Returns the room that the results took.
Rect draw_tally_cells(Rect& row, const std::array<std::string, 4>& cells, TextStyle style) {
  Rect room = cut_right(row, px(tally_column_width * 4), px(size::tight_gap));
  room.Min.x -= px(size::tight_gap);
  text_in(cut_left(room, px(tally_column_width + size::tight_gap)), cells[0], style, 1);
  const Rect results{room.Min + px(size::gap, 0), room.Max};
  for (std::size_t i = 1; i < cells.size(); ++i)
    text_in(cut_left(room, px(tally_column_width)), cells[i], small_print, 1);
  return results;
}

void draw_tally(Rect& row, const ResultTally& tally) {
  std::array<std::string, 4> cells{brief_count(tally.games)};
  for (std::size_t i = 0; i < known_results.size(); ++i)
    cells[i + 1] = brief_count(tally.with(known_results[i]));
  Rect results = draw_tally_cells(row, cells, {.font = Font::SmallStrong});
  Rect bar = cut_bottom(results, px(tally_bar_height));
  const float per_game = bar.GetWidth() / static_cast<float>(tally.games);
  for (const GameResult result : known_results) {
    const Rect part = cut_left(bar, per_game * static_cast<float>(tally.with(result)));
    ImGui::GetWindowDrawList()->AddRectFilled(part.Min, part.Max, result_colour(result));
  }
}

// The move, and after it a remark if there is room.
void draw_move_and_remark(Rect room, const std::string& move, std::string_view remark) {
  text_in(room, move, {.font = Font::Mono});
  room.Min.x += measure(move, Font::Mono).x + px(size::gap);
  if (!remark.empty() && room.GetWidth() >= px(least_opening_name_width)) text_in(room, remark, small_print);
}

}  // namespace

void PlayedMoves::draw_opening() const {
  const History& line = cursor_.described();
  const ai::Opening opening = ai::opening_of(line);
  {
    const Flow flow;
    if (!opening.name.empty()) text(opening.name, {.font = Font::Strong});
    if (opening.ballot != nullptr) {
      muted("Ballot " + opening.ballot->written());
      tooltip("One of the three-move openings from which tournament games are drawn");
    }
  }
  const std::string theory = ai::theory_of_last_move(line, preferences_.notation(line.game()));
  if (!theory.empty()) wrapped(theory);
}

void PlayedMoves::draw_played(const Explored& found) {
  const Position& position = cursor_.described().position();
  const Wording words = preferences_.wording(position.game());
  const float width = ImGui::GetContentRegionAvail().x;
  Rect heading = within_row(place_item({width, font_height(Font::Small)}));
  draw_tally_cells(
      heading, {"Games", std::string(words.side(Side::First)), "Draw", std::string(words.side(Side::Second))},
      small_print);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(found.moves.size()), row_height());
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
      const ExploredMove& played = found.moves[i];
      Rect row = move_row("played", i, played.move);
      draw_tally(row, played.tally);
      draw_move_and_remark(row, preferences_.written(position, played.move),
                           ai::opening_formed_by(position.after(played.move)));
    }
  }
  if (found.moves.size() == 1 && found.moves.front().tally.games == found.tally.games) return;
  Rect all = within_row(place_item({width, px(size::row)}));
  draw_tally(all, found.tally);
  text_in(all, "All", {.tone = Tone::Muted});
}

void PlayedMoves::draw_theory() {
  const Position& position = cursor_.described().position();
  const std::span<const ai::MeasuredMove> moves = ai::measured_moves(position);
  if (moves.empty()) return;
  ImGui::Spacing();
  wrapped(fmt::format("{}, in pawns for {}",
                      moves.front().refutation.empty() ? "Measured theory" : "Replies that lose by force",
                      preferences_.wording(position.game()).side(position.side_to_move())),
          {.font = Font::SmallStrong});
  const bool folds = moves.size() > 2 * theory_rows_at_first;
  const std::size_t shown = folds && !shows_all_theory_ ? theory_rows_at_first : moves.size();
  for (int i = 0; const ai::MeasuredMove& measured : moves.first(shown)) {
    Rect row = move_row("measured", i++, measured.move);
    text_in(cut_right(row, px(theory_score_width)), measured.score.empty() ? "the king" : measured.score,
            {.font = Font::SmallStrong}, 1);
    draw_move_and_remark(
        row, preferences_.written(position, measured.move),
        measured.refutation.empty()
            ? std::string()
            : "to " + preferences_.written(position.after(measured.move), measured.refutation.front()));
  }
  if (folds && link(shows_all_theory_ ? "Show only the best" : fmt::format("Show all {}", moves.size())))
    shows_all_theory_ = !shows_all_theory_;
}

Rect PlayedMoves::move_row(std::string_view list, int number, const Move& move) {
  const History& line = cursor_.described();
  const Id id(list);
  const Press press =
      list_row(number, fmt::format("{} {}", list, preferences_.written(line.position(), move)));
  if (press.hovered) cursor_.point_at(app::LineLocation::on_move(line, move, "Explored move"));
  if (press.clicked) clicked_ = move;
  return within_row(press.rect);
}

void PlayedMoves::finish_frame() {
  const std::optional<Move> move = std::exchange(clicked_, std::nullopt);
  if (!move || (&cursor_.described() == &cursor_.root() && entry_.play(*move))) return;
  cursor_.visit(app::LineLocation::at_end(cursor_.described().then(*move), "Explored move"));
}

}  // namespace hopscope::ui
