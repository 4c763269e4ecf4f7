#include "imgui_layer/explorer/move_actions.hpp"

#include <utility>

#include <fmt/core.h>

#include "app/debugger/debugger.hpp"
#include "app/stepper/jump_path.hpp"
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

void MoveActions::point_at(const Move& move) {
  if (!is_selected(move)) cursor_.point_at(app::Focus::on_move(cursor_.described(), move, "Legal move"));
}

void MoveActions::point_at_fork(const Move& start) {
  const Chain fork = Chain::along(cursor_.described().position(), start, start.length());
  app::Focus focus = app::Focus::on_move(cursor_.described(), app::completed(fork), "Legal move");
  focus.hop = start.length();
  cursor_.point_at(std::move(focus));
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
  if (std::exchange(revision_, cursor_.described_revision()) != cursor_.described_revision())
    own_king_move_.reset();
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
