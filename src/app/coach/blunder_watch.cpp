#include "app/coach/blunder_watch.hpp"

namespace hopscope::app {

BlunderWatch::BlunderWatch(const Preferences& preferences, Workers& workers, const PlayedGame& table)
    : preferences_(preferences), workers_(workers), table_(table), seen_(table.history()) {}

bool BlunderWatch::is_wanted() const { return preferences_.get(warn_of_blunders) && table_.lone_person(); }

void BlunderWatch::dismiss() {
  judging_ = {};
  warning_.reset();
}

void BlunderWatch::update() {
  if (seen_ != table_.history()) follow_table();
  if (!is_wanted()) dismiss();
  std::optional<Slip> judged = judging_.take();
  if (judged && judged->judgement.grade == ai::Grade::Blunder) warning_ = std::move(judged);
}

void BlunderWatch::follow_table() {
  const History before = std::exchange(seen_, table_.history());
  const bool moved_on = is_one_move_on(before, seen_);
  if (moved_on && before.position().side_to_move() != table_.lone_person()) return;
  dismiss();
  if (!moved_on || !is_wanted()) return;
  judging_ = {workers_, [before, move = seen_.moves().back()](auto& control) {
                return Slip{before, ai::judge(before, move, {.stop = control.stop_token()})};
              }};
}

}  // namespace hopscope::app
