// The legal moves of the described position, as a tree that opens on demand and is counted in the background.
#pragma once

#include <optional>
#include <vector>

#include "app/board/board_state.hpp"
#include "app/explorer/move_tree.hpp"
#include "app/services/clock.hpp"
#include "app/services/job.hpp"
#include "rules/survey/draw_effects.hpp"

namespace hopscope::app {

class MoveExplorer final : public Feature {
 public:
  static constexpr Switch sorted_by_gain{"legal_moves.sorted_by_gain"};

  MoveExplorer(const BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers)
      : board_(board), clock_(clock), preferences_(preferences), workers_(workers) {}

  void update() override { follow_cursor(); }
  void decorate(Scene& scene) const override;
  bool click(Square square) override;

  // These two are brought up to date when they are asked for, so a hidden panel costs nothing.
  const MoveTree& tree();
  const std::vector<survey::DrawGroup>& draw_groups();

  void set_open(const Move& start, bool open);

  // The squares that a filter names are forgotten with the position; its kinds and traits stay.
  [[nodiscard]] const survey::MoveFilter& filter() const { return filter_; }
  void set_filter(const survey::MoveFilter& filter);
  // While this is on, the next click on the board names the piece to be taken.
  void pick_victim(bool on) { picking_victim_ = on; }
  [[nodiscard]] bool is_picking_victim() const { return picking_victim_; }

  // How far the background count has come, while there is one.
  [[nodiscard]] std::optional<float> progress() const;
  void stop_counting();
  void resume_counting() { stopped_ = false; }

 private:
  void follow_cursor();
  void drop_count();
  void count_the_rest();

  const BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  Workers& workers_;
  std::uint64_t revision_ = 0;
  Game game_{};
  std::optional<MoveTree> tree_;
  std::optional<std::vector<survey::DrawGroup>> draw_groups_;
  survey::MoveFilter filter_;
  bool picking_victim_ = false;

  Job<std::vector<BranchTally>> count_;
  std::vector<Move> being_counted_;
  bool stopped_ = false;
};

}  // namespace hopscope::app
