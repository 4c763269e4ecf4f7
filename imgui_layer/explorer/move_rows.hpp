// The rows of the legal-move tree: what each shows, and what can be clicked on it.
#pragma once

#include "ai/search.hpp"
#include "imgui_layer/explorer/explorer_view.hpp"
#include "imgui_layer/explorer/move_actions.hpp"

namespace hopscope::ui {

// Lives for one frame.
class MoveRows {
 public:
  MoveRows(const ExplorerDeps& deps, MoveActions& actions, const app::MoveTree& tree);

  // Only the rows that can be seen are drawn.
  void draw();

 private:
  void draw_row(const app::MoveRow& row);
  void draw_piece_row(const app::MoveRow& row);
  void draw_move_row(const app::MoveRow& row);
  void draw_forbidden(const app::ForbiddenStep& step);

  // Each of these takes what it needs from `room`.
  void branch_handle(const app::MoveRow& row, const std::string& name, Rect& room);
  void row_menu(const app::MoveRow& row, const std::string& name, bool open_now, Rect& room);
  void figures(const app::MoveRow& row, Rect& room) const;
  void contents(const app::MoveRow& row, const std::string& name, Rect& room) const;
  void victims(const Move& move, Rect& room) const;
  void shortcuts(const Move& move, Rect& room);

  // In a solved ending: the row's move, or the best of those that a closed row stands for.
  [[nodiscard]] const ai::endings::ProvedLine* proved(const app::MoveRow& row, bool within) const;
  // What live analysis makes of the move, if it is on.
  [[nodiscard]] const ai::ScoredLine* analysed(const app::MoveRow& row) const;
  [[nodiscard]] const ai::ScoredLine* best_line_within(const app::MoveRow& row) const;
  [[nodiscard]] std::string label(const app::MoveRow& row, const std::string& name) const;
  [[nodiscard]] std::string branch_note(const app::MoveRow& row) const;
  [[nodiscard]] std::string account(const app::MoveRow& row, const std::string& name) const;
  // Whether a click has moved the game on, so that the rows left to draw are out of date.
  [[nodiscard]] bool outdated() const { return revision_ != deps_.board.cursor().described_revision(); }

  const ExplorerDeps& deps_;
  MoveActions& actions_;
  const app::MoveTree& tree_;
  const Position& position_;
  Wording words_;
  DiscColours discs_;
  bool by_gain_;
  std::uint64_t revision_;
};

}  // namespace hopscope::ui
