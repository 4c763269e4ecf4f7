// The exact result of the described position and of its moves, for every panel that shows one.
#pragma once

#include <functional>

#include "app/board/board_state.hpp"
#include "app/proofs/ending_map.hpp"
#include "app/services/ending_tables.hpp"

namespace hopscope::app {

class Proofs final : public Feature {
 public:
  // Nothing is solved or proved except while results are `wanted`.
  Proofs(const BoardState& board, Workers& workers, EndingTables& tables, std::function<bool()> wanted)
      : board_(board), workers_(workers), tables_(tables), wanted_(std::move(wanted)), map_(workers) {}

  void update() override;
  // It takes the place of every other mark, so it comes after all decoration.
  void draw_map(Scene& scene) const;
  bool click(Square square) override;
  [[nodiscard]] bool gives_help() const override {
    return solution() != nullptr || (question_ && question_->verdict);
  }

  // `OutOfReach` too while no result is wanted, or the game is over.
  [[nodiscard]] EndingTables::State state() const;
  void solve() { tables_.request(board_.cursor().described().position()); }
  // The results come first. Each line is its first move alone until it has been played out.
  [[nodiscard]] const ai::endings::Solution* solution() const;
  // Whether the board shows the described position, and not a line that leads from it.
  [[nodiscard]] bool is_on_the_board() const;
  [[nodiscard]] bool shows_map() const { return map_.is_open() && is_on_the_board(); }

  // On a move of any position. Call it in each frame that shows the answer: it is null until there is one.
  const ai::endings::Verdict* verdict_on(const History& before, const Move& legal_move);

  [[nodiscard]] EndingMap& map() { return map_; }
  [[nodiscard]] EndingTables& tables() { return tables_; }

 private:
  using Found = std::optional<ai::endings::Solution>;

  struct Question {
    History played;
    // It is forgotten when either of these changes.
    ModeId mode{};
    History root;
    Job<std::optional<ai::endings::Verdict>> job;
    std::optional<ai::endings::Verdict> verdict;
  };

  void start();

  const BoardState& board_;
  Workers& workers_;
  EndingTables& tables_;
  std::function<bool()> wanted_;
  std::uint64_t revision_ = 0;  // of the position being proved
  Found solution_;
  Job<Found> job_;
  std::optional<Question> question_;
  EndingMap map_;
};

}  // namespace hopscope::app
