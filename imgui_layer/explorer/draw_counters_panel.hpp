// The panel that shows how near each draw rule is, and what each move would do about it.
#pragma once

#include "imgui_layer/explorer/explorer_view.hpp"
#include "imgui_layer/explorer/move_actions.hpp"
#include "rules/survey/draw_effects.hpp"

namespace hopscope::ui {

class DrawCountersPanel {
 public:
  DrawCountersPanel(const ExplorerDeps& deps, MoveActions& actions) : deps_(deps), actions_(actions) {}

  void draw();

 private:
  void draw_verdict(const History& history) const;
  void draw_quiet_plies(const History& history);
  void draw_race() const;
  void draw_repetitions(const History& history);
  void draw_group(const History& history, const survey::DrawGroup& group);
  void link_to(const History& history, int ply);

  const ExplorerDeps& deps_;
  MoveActions& actions_;
  // A click changes the history that is being drawn, so it takes effect afterwards.
  std::optional<app::LineLocation> visit_;
  std::optional<Move> chosen_;
};

}  // namespace hopscope::ui
