#include "app/learn/puzzles.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::app {

std::span<const ai::Puzzle> puzzles_for(Game game) { return ai::shipped_puzzles(facts(game).standard); }

int puzzle_number(const ai::Puzzle& shipped) {
  return static_cast<int>(&shipped - puzzles_for(shipped.game()).data()) + 1;
}

std::string puzzle_title(const ai::Puzzle& puzzle) {
  return puzzle.goal == ai::PuzzleGoal::Improve ? "Your own slip"
                                                : fmt::format("Puzzle {}", puzzle_number(puzzle));
}

Task puzzle_task(const ai::Puzzle& puzzle, std::optional<DiscColours> colours) {
  Task task{.start = History(puzzle.position),
            .title = puzzle_title(puzzle),
            .text = puzzle.task(Wording(puzzle.game(), colours.value_or(DiscColours::RedAndBlack))),
            .goals = {{.type = Goal::Type::Best}},
            .opponent = Opponent::Engine,
            .praise = "Solved.",
            .solutions = {{.moves = puzzle.solution}},
            .puzzle = &puzzle,
            .judging_nodes = ai::coach_nodes};
  task.colours = colours;
  if (!puzzle.themes.empty()) {
    const ai::PuzzleThemeFacts& idea = ai::facts(puzzle.themes.front());
    task.hints = {std::string(idea.explanation)};
    task.praise += fmt::format(" {}: {}", idea.name, text::lower(idea.explanation));
  }
  return task;
}

Task slip_task(std::shared_ptr<const ai::SlipPuzzle> slip, std::string_view played) {
  Task task = puzzle_task(slip->puzzle);
  task.text = fmt::format("In one of your games you played {} here. {}", played, task.text);
  task.praise = fmt::format("Solved. That is better than {}.", played);
  task.slip = std::move(slip);
  return task;
}

Task play_out_task(History start) {
  std::string words = fmt::format(
      "You play {} against the engine. If a move throws something away, you will see why, and may take it "
      "back.",
      Wording(start.game()).side(start.position().side_to_move()));
  return {.start = std::move(start),
          .title = "Play it out",
          .text = std::move(words),
          .goals = {{.type = Goal::Type::Best}},
          .opponent = Opponent::Engine,
          .praise = "You have played it to the end.",
          .judging_nodes = play_out_nodes};
}

}  // namespace hopscope::app
