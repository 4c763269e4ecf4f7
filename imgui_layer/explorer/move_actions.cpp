#include "imgui_layer/explorer/move_actions.hpp"

#include <utility>

#include <fmt/core.h>

#include "app/stepper/jump_path.hpp"
#include "imgui_layer/board/proved_lines.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/survey/appraisal.hpp"

namespace hopscope::ui {

bool MoveActions::can_play() const {
  return &cursor_.described() == &cursor_.root() && deps_.entry.may_move();
}

bool MoveActions::can_ask_why_not() const { return deps_.why_not.is_possible(); }

bool MoveActions::is_selected(const Move& move) const {
  const std::optional<app::LineLocation>& location = cursor_.selection();
  return location && location->has_move() && location->move() == move &&
         location->before().key() == cursor_.described().position().key();
}

void MoveActions::point_at(const Move& move) {
  if (!is_selected(move))
    cursor_.point_at(app::LineLocation::on_move(cursor_.described(), move, "Legal move"));
}

void MoveActions::point_at_fork(const Move& start) {
  const Chain fork = Chain::along(cursor_.described().position(), start, start.length());
  app::LineLocation location =
      app::LineLocation::on_move(cursor_.described(), app::completed(fork), "Legal move");
  location.hop = start.length();
  cursor_.point_at(std::move(location));
}

void MoveActions::choose(const Move& move) {
  if (!can_play()) {
    step_through(move);
    return;
  }
  const History& history = cursor_.described();
  if (survey::Appraiser(history).gain(history.position().effect_of(move)).kings < 0) {
    own_king_move_ = move;
  } else {
    deps_.entry.play(move);
  }
}

void MoveActions::step_through(const Move& move) {
  cursor_.select(app::LineLocation::on_move(cursor_.described(), move, "Legal move"));
}

void MoveActions::step_through(const ai::endings::ProvedLine& line) {
  cursor_.select(app::LineLocation::in_sequel(cursor_.described(), line.moves, 1, std::string(proved_label)));
}

void MoveActions::ask_why_not(const Move& move) { deps_.why_not.ask(History(cursor_.described()), move); }

void MoveActions::finish_frame() {
  if (std::exchange(revision_, cursor_.described_revision()) != cursor_.described_revision())
    own_king_move_.reset();
  ask_about_own_king();
}

void MoveActions::ask_about_own_king() {
  bool open = own_king_move_.has_value();
  if (const Dialog dialog{"Take your own king?", open}) {
    const std::string written = deps_.preferences.written(cursor_.root().position(), *own_king_move_);
    wrapped(fmt::format("{} takes your own king. You will lose the game.", written));
    ImGui::Spacing();
    const Flow flow;
    if (button("No, go back", {.kind = ButtonKind::Primary})) open = false;
    if (button("Take my own king", {.kind = ButtonKind::Danger})) {
      deps_.entry.play(*own_king_move_);
      open = false;
    }
  }
  if (!open) own_king_move_.reset();
}

}  // namespace hopscope::ui
