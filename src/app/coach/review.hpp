// The review of one game: its moves are judged one by one in the background, and its slips can be looked at.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "ai/match/move_notes.hpp"
#include "app/board/board_state.hpp"
#include "app/coach/slip.hpp"
#include "app/services/job.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

// A move is identified by the ply at which it was played, from 0.
class Review {
 public:
  // Puts the game on the board as it stood after one of its moves.
  using Show = std::function<void(const LineLocation&)>;

  // Only the slips of the `listed` sides are listed at first.
  Review(BoardState& board, const Preferences& preferences, Workers& workers, EndingTables& tables,
         History game, std::array<bool, 2> listed, Show show);

  [[nodiscard]] const History& game() const { return *game_; }
  // The mode that the game came from.
  [[nodiscard]] ModeId home() const { return home_; }
  // One for each move that has been judged so far.
  [[nodiscard]] std::span<const ai::Judgement> judgements() const { return judgements_; }
  [[nodiscard]] bool is_finished() const { return judgements_.size() == game_->moves().size(); }

  [[nodiscard]] bool lists(Side side) const { return listed_[index(side)]; }
  void list(Side side, bool listed) { listed_[index(side)] = listed; }
  [[nodiscard]] int slips_of(Side side) const;
  [[nodiscard]] std::vector<int> listed_slips() const;
  [[nodiscard]] std::optional<int> slip_after(int ply) const;
  [[nodiscard]] Slip slip(int ply) const { return {game_->first(ply), judgements_[ply]}; }

  [[nodiscard]] LineLocation location_of(int ply) const;
  // The move of the game that was last on the board. It stays while its lines are stepped through.
  [[nodiscard]] std::optional<int> chosen() const { return chosen_; }
  void choose(int ply);
  // To the next listed slip, or the one before.
  void choose_slip(bool onward);
  // The better move is kept back until it is asked for, so that a retry is still worth making.
  [[nodiscard]] bool shows_better_move() const { return shows_better_move_; }
  void show_better_move(bool shown);

  // What the game's own engines said of their moves, if its file has that.
  void set_notes(ai::GameNotes notes) { notes_ = std::move(notes); }
  [[nodiscard]] bool has_notes() const { return !notes_.by_ply.empty(); }
  [[nodiscard]] std::optional<ai::MoveNote> note(int ply) const {
    return has_notes() ? notes_.by_ply[ply] : std::nullopt;
  }
  [[nodiscard]] const ai::NotedPlayer& player(Side side) const { return notes_.players[index(side)]; }
  // The loser's worst slip since it last stood level, once every move has been judged.
  [[nodiscard]] std::optional<int> losing_move() const;

  // Adds the coach's marks, comments and variations to a record that holds the game, as any of its lines.
  void annotate(Record& record) const;

  void update();

 private:
  void judge_next_move();
  [[nodiscard]] int worst_of(const std::vector<int>& plies) const;
  void choose_worst_slip();
  void follow_board();
  void set_chosen(int ply);

  BoardState& board_;
  const Preferences& preferences_;
  Workers& workers_;
  EndingTables& tables_;
  std::shared_ptr<const History> game_;  // shared with the jobs, one for each ply
  ModeId home_;
  std::array<bool, 2> listed_;
  Show show_;
  ai::GameNotes notes_;
  std::vector<ai::Judgement> judgements_;
  Job<ai::Judgement> judging_;
  std::optional<int> chosen_;
  bool shows_better_move_ = false;
  bool has_concluded_ = false;
};

}  // namespace hopscope::app
