// The panel that lists the legal moves, and takes a typed one.
#pragma once

#include <string>

#include "imgui_layer/explorer/explorer_view.hpp"
#include "imgui_layer/explorer/move_actions.hpp"

namespace hopscope::ui {

class LegalMovesPanel {
 public:
  LegalMovesPanel(const ExplorerDeps& deps, MoveActions& actions) : deps_(deps), actions_(actions) {}

  void draw();
  void focus_move_box() { focus_move_box_ = true; }

 private:
  void draw_toolbar();
  void draw_move_box(float width);
  void submit_typed_move();
  void draw_summary(const app::MoveTree& tree);
  void draw_list(const app::MoveTree& tree);
  void draw_progress();

  const ExplorerDeps& deps_;
  MoveActions& actions_;
  std::string typed_;
  std::string complaint_;  // about the typed move
  bool focus_move_box_ = false;
  std::uint64_t revision_ = 0;
  bool scroll_to_top_ = false;
};

}  // namespace hopscope::ui
