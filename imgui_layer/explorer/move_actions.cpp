#include "imgui_layer/explorer/move_actions.hpp"

#include <utility>

#include <fmt/core.h>

#include "app/debugger/debugger.hpp"
#include "app/table/table.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/survey/appraisal.hpp"

namespace hopscope::ui {

bool MoveActions::can_play() const {
  return &cursor_.described() == &cursor_.root() && stage_.app().entry().may_move();
}

bool MoveActions::can_ask_why_not() const { return stage_.app().debugger().takes_questions(); }

bool MoveActions::is_selected(const Move& move) const {
  const std::optional<app::Focus>& focus = cursor_.selection();
  return focus && focus->has_move() && focus->move() == move &&
         focus->before().key() == cursor_.described().position().key();
}

// A row that a new position has put under a resting pointer was not asked for, and its preview would hide the
// move that has just been played.
void MoveActions::point_at(app::Focus focus) {
  if (revision_ == cursor_.described_revision() && !resting_pointer_) cursor_.ask_preview(std::move(focus));
}

void MoveActions::point_at(const Move& move) {
  if (!is_selected(move)) point_at(app::Focus::on_move(cursor_.described(), move, "Legal move"));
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
    stage_.app().entry().play(move);
  }
}

void MoveActions::step_through(const Move& move) {
  cursor_.select(app::Focus::on_move(cursor_.described(), move, "Legal move"));
}

void MoveActions::ask_why_not(const Move& move) {
  app::Application& app = stage_.app();
  const History history = cursor_.described();
  if (app.mode() == app::ModeId::Play && history == cursor_.root()) app.table().note_help();
  app.debugger().ask_why_not(history, move);
  stage_.reveal(panel_id::search_tree);
}

void MoveActions::finish_frame() {
  const ImVec2 pointer = ImGui::GetMousePos();
  const float reach = px(size::drag_threshold);
  if (std::exchange(revision_, cursor_.described_revision()) != cursor_.described_revision()) {
    resting_pointer_ = pointer;
    own_king_move_.reset();
  } else if (resting_pointer_ && ImLengthSqr(pointer - *resting_pointer_) > reach * reach) {
    resting_pointer_.reset();
  }
  ask_about_own_king();
}

void MoveActions::ask_about_own_king() {
  bool open = own_king_move_.has_value();
  if (const Dialog dialog{"Take your own king?", open}) {
    const std::string written = stage_.app().workspace().written(cursor_.root().position(), *own_king_move_);
    wrapped(fmt::format("{} takes your own king. You will lose the game.", written));
    ImGui::Spacing();
    const Flow flow;
    if (button("No, go back", {.kind = ButtonKind::Primary})) open = false;
    if (button("Take my own king", {.kind = ButtonKind::Danger})) {
      stage_.app().entry().play(*own_king_move_);
      open = false;
    }
  }
  if (!open) own_king_move_.reset();
}

}  // namespace hopscope::ui
