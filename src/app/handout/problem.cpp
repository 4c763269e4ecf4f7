#include "app/handout/problem.hpp"

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "ai/scales.hpp"
#include "app/handout/move_text.hpp"
#include "app/learn/game_tasks.hpp"
#include "app/study/annotations.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/diagram_marks.hpp"
#include "rules/records/drawings.hpp"
#include "rules/records/move_shapes.hpp"
#include "rules/records/results.hpp"

namespace hopscope::app {
namespace {

using ai::endings::Value;

constexpr int plies_in_an_excerpt = 12;

// Copies the moves below a node as far as a ply, and on to the end of any exchange that is under way there.
void copy_sequel(const Record& from, NodeId node, int last_ply, Record& to, NodeId copy) {
  const auto copy_of = [&](NodeId child) {
    const NodeId added = to.append(copy, from.move(child));
    to.annotation(added) = from.annotation(child);
    return added;
  };
  for (; !from.children(node).empty(); node = from.children(node).front()) {
    const NodeId next = from.children(node).front();
    if (from.ply(node) >= last_ply && from.move(next).is_step()) return;
    const NodeId continued = copy_of(next);
    for (const NodeId other : from.children(node).subspan(1))
      copy_sequel(from, other, last_ply, to, copy_of(other));
    copy = continued;
  }
}

// A square's name may be a pawn's move, so in doubt it is taken for one.
bool may_name_a_move(std::string_view words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool starts_a_word = at == 0 || !(text::is_letter(words[at - 1]) || text::is_digit(words[at - 1]));
    if (starts_a_word && (numeric_move_at(words.substr(at)) || lettered_move_at(words.substr(at))))
      return true;
  }
  return false;
}

bool fits_under_a_diagram(std::string_view words) {
  constexpr std::size_t longest_remark = 200;
  return !words.empty() && words.size() <= longest_remark && !may_name_a_move(words);
}

std::optional<Value> result_for_the_mover(const Record& record) {
  const auto result = result_at(record.tag("Result"));
  if (!result || result->standard == "0-0") return std::nullopt;
  if (result->standard == "1/2-1/2") return Value::Draw;
  const Side winner = result->standard == "1-0" ? Side::First : Side::Second;
  return winner == record.start().side_to_move() ? Value::Win : Value::Loss;
}

std::string task_of(const Problem& problem) {
  const Side mover = problem.position().side_to_move();
  if (const auto outcome = problem.position().outcome()) return problem.wording.verdict(*outcome);
  const std::string to_move = fmt::format("{} to move", problem.wording.side(mover));
  if (problem.promised == Value::Loss)
    return fmt::format("{}; {} wins", to_move, problem.wording.side(opponent(mover)));
  return problem.promised ? fmt::format("{} and {}", to_move, name_of(*problem.promised)) : to_move;
}

// A search often cannot see to the end of a composed problem, and its line would then be a wrong answer.
bool bears_out(const ai::SearchResult& found, Game game, std::optional<Value> promised) {
  const int lead = ai::scales[game].winning_lead;
  const Value seen = found.score >= lead ? Value::Win : found.score <= -lead ? Value::Loss : Value::Draw;
  return seen == promised.value_or(seen);
}

}  // namespace

Problem problem_of(const ai::Puzzle& shipped) {
  Problem problem{.solution = Record(shipped.position),
                  .wording = Wording(shipped.game(), DiscColours::BlackAndWhite),
                  .puzzle = shipped.id};
  problem.solution.follow(Record::root, shipped.solution);
  problem.task = shipped.task(problem.wording);
  problem.task.pop_back();  // a heading has no full stop
  if (!shipped.themes.empty())
    problem.afterword = fmt::format("{}. ", ai::facts(shipped.themes.front()).name);
  problem.afterword += fmt::format("Rated {}.", shipped.rating);
  return problem;
}

Problem problem_at(const Record& record, NodeId node, Wording wording, Notation notation) {
  const bool is_composed = node == Record::root && is_set_up(record);
  const Annotation& annotation = record.annotation(node);
  Problem problem{.solution = Record(record.position(node)),
                  .wording = wording,
                  .drawings = drawings_of(record.game(), annotation),
                  .promised = is_composed ? result_for_the_mover(record) : std::nullopt};
  copy_sequel(record, node, is_composed ? record.size() : record.ply(node) + plies_in_an_excerpt,
              problem.solution, Record::root);
  if (problem.promised) problem.solution.set_tag("Result", result_at(record.tag("Result"))->standard);
  problem.task = task_of(problem);

  // A comment on a move tells what came of it. Only one at the start, or beside a diagram's mark, sets a
  // task.
  const std::string words = printed_words(annotation.after);
  if ((node == Record::root || has_diagram_mark(annotation)) && fits_under_a_diagram(words)) {
    problem.remark = words;
    return problem;
  }
  problem.solution.annotation(Record::root).after = annotation.after;
  if (problem.promised || problem.position().outcome()) return problem;
  if (node != Record::root) problem.remark = fmt::format("After {}: ", numbered_move(record, node, notation));
  const auto sequel = record.children(node);
  const bool is_best_asked =
      is_composed || sequel.empty() || mark_of(record.annotation(sequel.front())).starts_with('!');
  problem.remark += is_best_asked ? "find the best move." : "what comes next?";
  problem.remark = text::capitalised(problem.remark);
  return problem;
}

void work_out(Problem& problem, const ai::SearchBudget& budget) {
  const History start(problem.position());
  if (problem.solution.size() > 0 || start.outcome()) return;
  problem.afterword = "No moves are given.";
  if (budget.nodes == 0) return;

  const ai::endings::Lookup tables = budget.tables.stopped_by(budget.stop);
  if (const auto solved = solution_of(tables, start)) {
    problem.solution.follow(Record::root, played_out(tables, start, solved->lines.front()).moves);
    const bool is_as_promised = solved->proof.value == problem.promised.value_or(solved->proof.value);
    problem.afterword = fmt::format(
        "{}: {}.", is_as_promised ? "Proved by the ending tables" : "The tables prove the task wrong",
        result_text(solved->proof, start.position().side_to_move(), problem.wording));
    return;
  }
  const ai::SearchResult found = ai::search(start, {.nodes = budget.nodes}, budget.stop);
  if (found.lines.empty() || !bears_out(found, start.game(), problem.promised)) {
    problem.afterword = "No moves are given, and a short search does not find them.";
    return;
  }
  problem.solution.follow(Record::root, forecast_of(start, found.lines.front()).line);
  problem.afterword = "The engine’s line, not proved.";
}

}  // namespace hopscope::app
