#include "app/coach/blunder_watch.hpp"

#include "app/table/table.hpp"

namespace hopscope::app {

BlunderWatch::BlunderWatch(Workspace& workspace, Table& table)
    : workspace_(workspace), table_(table), seen_(table.history()) {}

bool BlunderWatch::is_wanted() const {
  return workspace_.settings.get(warn_of_blunders) && table_.game().people() == 1;
}

void BlunderWatch::dismiss() {
  judging_ = {};
  warning_.reset();
}

void BlunderWatch::update() {
  if (seen_ != table_.history()) follow_table();
  if (!is_wanted()) dismiss();
  std::optional<Slip> judged = judging_.take();
  if (!judged || judged->judgement.grade != ai::Grade::Blunder) return;
  warning_ = std::move(judged);
  table_.note_help();
}

void BlunderWatch::follow_table() {
  const TableGame& game = table_.game();
  const History before = std::exchange(seen_, game.history);
  const bool moved_on = is_one_move_on(before, seen_);
  if (moved_on && !game.is_person(game.seat(before.position().side_to_move()))) return;
  dismiss();
  if (!moved_on || !is_wanted()) return;
  judging_ = {workspace_.workers, [before, move = seen_.moves().back()](auto& control) {
                return Slip{before, ai::judge(before, move, {.stop = control.stop_token()})};
              }};
}

}  // namespace hopscope::app
