// What can be done with a legal move of the described position, wherever it is listed or typed.
#pragma once

#include <optional>

#include "imgui_layer/explorer/explorer_view.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

class MoveActions {
 public:
  explicit MoveActions(const ExplorerDeps& deps) : deps_(deps), cursor_(deps.board.cursor()) {}

  // Whether the described position is the game's, and a person may move in it.
  [[nodiscard]] bool can_play() const;
  [[nodiscard]] bool can_ask_why_not() const;
  [[nodiscard]] bool is_selected(const Move& move) const;

  // The pointer is over the move.
  void point_at(const Move& move);
  // A fork may not be a legal move itself, so this shows a move through it, played as far as the fork.
  void point_at_fork(const Move& start);
  // Plays it if that is possible, and otherwise steps through it.
  void choose(const Move& move);
  void step_through(const Move& move);
  void step_through(const ai::endings::ProvedLine& line);
  void ask_why_not(const Move& move);

  // Once a frame, after the panels.
  void finish_frame();

 private:
  void ask_about_own_king();

  const ExplorerDeps& deps_;
  app::Cursor& cursor_;
  std::uint64_t revision_ = 0;
  std::optional<Move> own_king_move_;  // waits for a yes
};

}  // namespace hopscope::ui
