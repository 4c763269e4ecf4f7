#include "app/learn/fresh_endings.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

Task fresh_task(const ai::endings::FreshEnding& ending) {
  const ai::endings::Demands& demands = ending.demands;
  Task task{.start = History(ending.position), .opponent = Opponent::Perfect};
  if (demands.aim == ai::endings::Value::Win) {
    task.title = fmt::format("{} win", name_of(demands.difficulty()));
    task.text = fmt::format(
        "You can win this in {}, against the best defence. You may take longer, but never let the win slip.",
        text::counted(demands.moves, "move"));
    task.goals = {{.type = Goal::Type::Win}};
    task.praise = "Won, against the best defence.";
  } else {
    task.title = fmt::format("{} hold", name_of(demands.difficulty()));
    task.text =
        "This is a draw, but a move that looks safe may lose. Your opponent will set every trap it can.";
    task.goals = {{.type = Goal::Type::Hold}};
    task.within = ai::endings::moves_to_hold;
    task.praise = "Held. You kept the draw with every move.";
  }
  return task;
}

}  // namespace

void FreshEndings::deal(Game game, ai::endings::EndingWish wish) {
  wish_ = wish;
  const ai::endings::Lookup lookup{tables_, {.solves_up_to = ai::endings::reach_of[game].at_once}};
  dealing_ = {workers_, [lookup, game, wish, random = Random(random_.next())](auto& control) {
                return fresh_ending(lookup.stopped_by(control.stop_token()), game, wish, random);
              }};
}

std::optional<Task> FreshEndings::take() {
  const auto dealt = dealing_.take();
  return dealt && *dealt ? std::optional(fresh_task(**dealt)) : std::nullopt;
}

}  // namespace hopscope::app
