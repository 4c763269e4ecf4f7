#include "imgui_layer/explorer/legal_moves_panel.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "imgui_layer/explorer/move_filter_popup.hpp"
#include "imgui_layer/explorer/move_rows.hpp"
#include "imgui_layer/explorer/phrases.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {

void LegalMovesPanel::draw() {
  if (deps_.board.mode().hides_answers()) {
    empty_state("The moves and the threats are hidden until you have answered.");
    return;
  }
  if (const Position& position = deps_.board.cursor().described().position(); position.outcome()) {
    empty_state(fmt::format("There is no legal move. {}",
                            deps_.preferences.wording(position.game()).cause(*position.outcome())));
    return;
  }
  if (deps_.board.describes_the_end()) return empty_state("The game is over, so no move follows.");
  if (const auto revision = deps_.board.cursor().described_revision();
      std::exchange(revision_, revision) != revision) {
    complaint_.clear();
    scroll_to_top_ = true;
  }
  draw_toolbar();
  if (!complaint_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger});
  const app::MoveTree& tree = deps_.explorer.tree();
  draw_summary(tree);
  draw_list(tree);
}

void LegalMovesPanel::draw_toolbar() {
  app::Settings& settings = deps_.preferences;
  const float gap = px(size::tight_gap);
  const std::string_view filter_label = "Filter";
  draw_move_box(ImGui::GetContentRegionAvail().x - button_size(filter_label).x - ImGui::GetFrameHeight() -
                2 * gap);

  ImGui::SameLine(0, gap);
  const survey::MoveFilter before = deps_.explorer.filter();
  const bool was_sorted = settings.get(app::MoveExplorer::sorted_by_gain);
  if (const Popup popup{"Filter and sort", button(filter_label)}) draw_move_filter(deps_);
  scroll_to_top_ |=
      before != deps_.explorer.filter() || was_sorted != settings.get(app::MoveExplorer::sorted_by_gain);

  ImGui::SameLine(0, gap);
  const bool threats = settings.get(deps_.threats.pieces_shown());
  if (icon_button(Icon::Warning, "Show threats (T)", {.kind = ButtonKind::Normal, .on = threats}))
    settings.toggle(deps_.threats.pieces_shown());
}

void LegalMovesPanel::draw_move_box(float width) {
  const FieldResult field = text_field(
      "Typed move", typed_,
      {.hint = "Type a move", .width = width, .mono = true, .focus = std::exchange(focus_move_box_, false)});
  if (field.changed) complaint_.clear();
  if (field.entered) {
    submit_typed_move();
    return;
  }
  if (!ImGui::IsItemActive() || typed_.empty()) return;
  app::Cursor& cursor = deps_.board.cursor();
  if (const auto move = read_move(cursor.described().position(), typed_))
    cursor.ask_preview(app::LineLocation::on_move(cursor.described(), *move, "Typed move"));
}

void LegalMovesPanel::submit_typed_move() {
  if (text::trimmed(typed_).empty()) return;
  const auto move = read_move(deps_.board.cursor().described().position(), typed_);
  if (move) {
    typed_.clear();
    // After playing a move the field keeps the keyboard. Stepping through one needs the keys.
    focus_move_box_ = actions_.can_play();
    actions_.choose(*move);
    return;
  }
  const std::optional<Refusal>& refusal = move.error().refusal;
  const Game game = deps_.board.cursor().described().game();
  complaint_ = refusal ? deps_.preferences.wording(game).refusal(*refusal) : move.error().cause;
  if (refusal && actions_.can_play()) deps_.entry.refuse(*refusal);
  focus_move_box_ = true;
}

void LegalMovesPanel::draw_summary(const app::MoveTree& tree) {
  app::MoveExplorer& explorer = deps_.explorer;
  const Flow flow;
  if (explorer.is_picking_victim()) {
    text(for_pointer("Click the piece to be taken."), {.tone = Tone::Accent});
    if (link("Cancel")) explorer.pick_victim(false);
    return;
  }
  const Position& position = tree.history().position();
  const bool filtered = explorer.filter() != survey::MoveFilter{};
  const std::string moves = tally_text(tree.total(), filtered ? "matching move" : "move");
  const std::string_view side = deps_.preferences.wording(position.game()).side(position.side_to_move());
  elided(
      filtered || !tree.total().complete ? text::capitalised(moves) : fmt::format("{} has {}", side, moves),
      {.tone = Tone::Muted});
  if (deps_.proofs.solution() != nullptr) {
    badge("Proved", Tone::Good);
    tooltip("This ending is solved, so each move has its exact result, for the side that makes it.");
  }
  if (filtered && link("Show all")) explorer.set_filter({});
}

// Below the list, so that no row moves when it comes and goes.
void LegalMovesPanel::draw_progress() {
  app::MoveExplorer& explorer = deps_.explorer;
  const Flow flow;
  if (const std::optional<float> progress = explorer.progress()) {
    constexpr std::string_view stop = "Stop counting";
    const float room = ImGui::GetContentRegionAvail().x - measure(stop).x - px(size::gap + size::hairline);
    if (link(stop)) explorer.stop_counting();
    gauge("Counting", *progress, Tone::Accent, std::max(1.0F, room));
  } else {
    muted("Stopped early.");
    if (link("Count on")) explorer.resume_counting();
  }
}

void LegalMovesPanel::draw_list(const app::MoveTree& tree) {
  if (tree.rows().empty() && tree.forbidden().empty()) {
    if (deps_.explorer.filter() != survey::MoveFilter{}) empty_state("No legal move passes the filter.");
    return;
  }
  const bool unfinished = !tree.uncounted().empty();
  if (begin_child("rows", {0, unfinished ? -ImGui::GetFrameHeightWithSpacing() : 0})) {
    if (std::exchange(scroll_to_top_, false)) ImGui::SetScrollY(0);
    MoveRows(deps_, actions_, tree).draw();
  }
  ImGui::EndChild();
  if (unfinished) draw_progress();
}

}  // namespace hopscope::ui
