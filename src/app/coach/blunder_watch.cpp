#include "app/coach/blunder_watch.hpp"

#include "app/board/cursor.hpp"

namespace hopscope::app {

BlunderWatch::BlunderWatch(const Preferences& preferences, Workers& workers, EndingTables& tables,
                           const PlayedGame& table)
    : preferences_(preferences), workers_(workers), tables_(tables), table_(table), seen_(table.history()) {}

bool BlunderWatch::is_wanted() const { return preferences_.get(warn_of_blunders) && table_.lone_person(); }

void BlunderWatch::dismiss() {
  judging_ = {};
  unproved_.reset();
  warning_.reset();
}

void BlunderWatch::update() {
  if (seen_ != table_.history()) follow_table();
  if (!is_wanted()) dismiss();
  if (unproved_ && tables_.state(unproved_->position(unproved_->plies() - 1)) == EndingTables::State::Solved)
    judge(*std::exchange(unproved_, std::nullopt));
  std::optional<Slip> judged = judging_.take();
  if (!judged) return;
  // To throw away a proved win is worth a warning, though the game is not lost.
  const ai::Judgement& judgement = judged->judgement;
  const bool warns = judgement.grade == ai::Grade::Blunder || (judgement.proved && !judgement.does_as_well());
  warning_ = warns ? std::move(judged) : std::nullopt;
}

void BlunderWatch::follow_table() {
  const History before = std::exchange(seen_, table_.history());
  const bool moved_on = is_one_move_on(before, seen_);
  if (moved_on && before.position().side_to_move() != table_.lone_person()) return;
  dismiss();
  if (moved_on && is_wanted()) judge(seen_);
}

// A warning cannot wait for an ending to be solved, so the move is judged again when it has been.
void BlunderWatch::judge(const History& played) {
  const History before = played.first(played.plies() - 1);
  const ai::endings::Lookup tables = tables_.lookup(before.position());
  if (!tables.tables && tables_.state(before.position()) == EndingTables::State::Solving) unproved_ = played;
  judging_ = {workers_, [before, move = played.moves().back(), tables](auto& control) {
                return Slip{before,
                            ai::judge(before, move, {.stop = control.stop_token(), .tables = tables})};
              }};
}

}  // namespace hopscope::app
