#include "app/learn/judge.hpp"

#include <fmt/core.h>

#include "ai/coach/explanation.hpp"
#include "ai/endings/sparring.hpp"
#include "app/learn/assessment.hpp"
#include "app/learn/ending_judge.hpp"
#include "app/learn/problem_judge.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::app {
namespace {

constexpr int longest_exchange = 8;
// With more moves left than this, a slow move is no failure while the learner is still ahead.
constexpr int few_moves = 3;
constexpr int clearly_ahead = 30;
// In a lesson's search, a move counts as favoured if its score is this near the best.
constexpr int as_good_as_searched = 40;
constexpr int positions_to_explore = 4000;

bool meets_all(const Task& task, const Attempt& attempt) {
  return std::ranges::all_of(task.goals, [&](const Goal& goal) { return attempt.meets(goal); });
}

ai::SearchResult engine_view(const Task& task, const History& history, const std::stop_token& stop) {
  return ai::search(history, {.nodes = task.judging_nodes}, stop);
}

// Looks through the learner's moves against an opponent that stays still.
class WayFinder {
 public:
  explicit WayFinder(const Task& task) : task_(task) {}

  // The first move of a shortest way.
  std::optional<Move> find(const Attempt& attempt) {
    for (int moves = 1; moves <= task_.within.value_or(0) - attempt.own_moves() && !gave_up(); ++moves) {
      if (auto move = find_within(attempt, moves)) return move;
    }
    return std::nullopt;
  }
  [[nodiscard]] bool gave_up() const { return positions_left_ <= 0; }

 private:
  std::optional<Move> find_within(const Attempt& attempt, int moves) {
    std::optional<Move> found;
    for_each_legal_move(attempt.position(), [&](const Move& move) {
      --positions_left_;
      Attempt next = attempt;
      next.play(move);
      next.pass_if_still();
      const bool leads_there =
          meets_all(task_, next) || (moves > 1 && !next.history().outcome() && find_within(next, moves - 1));
      if (leads_there && !next.is_lost()) found = move;
      return !found && !gave_up();
    });
    return found;
  }

  const Task& task_;
  int positions_left_ = positions_to_explore;
};

class AttemptJudge {
 public:
  AttemptJudge(const Task& task, const Attempt& attempt, const Wording& words, std::stop_token stop)
      : task_(task), attempt_(attempt), words_(words), stop_(std::move(stop)) {}

  [[nodiscard]] AttemptVerdict verdict() const {
    AttemptVerdict verdict = verdict_by_kind_of_task();
    if (verdict.kind == Kind::Failed) use_written_refutation(verdict);
    return verdict;
  }

 private:
  using Kind = AttemptVerdict::Kind;

  [[nodiscard]] const History& history() const { return attempt_.history(); }
  [[nodiscard]] History before() const { return history().first(history().plies() - 1); }
  [[nodiscard]] const Move& last_move() const { return attempt_.played().back(); }
  [[nodiscard]] bool is_last_chance() const {
    // A practice diagram has no result, even when a side has nothing left to move.
    const bool no_reply = task_.opponent == Opponent::Engine && movable_pieces(attempt_.position()) == 0;
    return no_reply || history().outcome() || attempt_.own_moves() == task_.within;
  }
  [[nodiscard]] std::vector<Move> moves_on_to(const Attempt& later) const {
    return {later.played().begin() + std::ssize(attempt_.played()), later.played().end()};
  }

  [[nodiscard]] AttemptVerdict verdict_by_kind_of_task() const {
    if (task_.opponent == Opponent::Perfect) return judge_ending(task_, attempt_, words_, stop_);
    if (task_.asks(Goal::Type::Answer)) return judge_answer(task_, attempt_, words_, stop_);
    if (task_.claim && task_.is_open_game()) return judge_open_problem(task_, attempt_, words_, stop_);
    const AttemptVerdict verdict = impartial_verdict();
    const bool needs_reply =
        verdict.kind == Kind::GoOn && task_.opponent == Opponent::Engine && task_.puzzle == nullptr;
    return needs_reply ? after_reply(reply()) : verdict;
  }

  [[nodiscard]] AttemptVerdict impartial_verdict() const {
    if (attempt_.is_lost()) return shortfall(attempt_);
    if (task_.asks(Goal::Type::FollowSearch)) {
      if (auto failure = departure_from_search()) return std::move(*failure);
    }
    if (task_.asks(Goal::Type::Best)) {
      if (auto failure = mistake()) return std::move(*failure);
      if (task_.puzzle != nullptr) return puzzle_progress();
      if (!is_last_chance()) return {};
      if (meets_all(task_, attempt_)) return {Kind::Solved};
    }
    const Attempt after = settled(attempt_);
    if (has_succeeded(attempt_, after)) return {Kind::Solved, moves_on_to(after)};
    if (is_last_chance()) return shortfall(after);
    return (task_.opponent == Opponent::Still ? dead_end() : lost_cause()).value_or(AttemptVerdict{});
  }

  [[nodiscard]] AttemptVerdict after_reply(const Move& answer) const {
    Attempt after = attempt_;
    after.play(answer);
    if (!after.history().outcome()) return {Kind::GoOn, {answer}};
    // A puzzle asks for more than a draw.
    const bool succeeded = task_.puzzle == nullptr && has_succeeded(after, after);
    return succeeded ? AttemptVerdict{Kind::Solved, {answer}} : shortfall(after);
  }

  [[nodiscard]] AttemptVerdict puzzle_progress() const {
    if (task_.puzzle->is_solved_by(history())) return {Kind::Solved};
    if (history().outcome()) return shortfall(attempt_);
    const Move answer = reply();
    if (task_.puzzle->is_solved_by(history().then(answer))) return {Kind::Solved, {answer}};
    return after_reply(answer);
  }

  // A goal must hold both now and after the captures that follow. Only a draw may come with the reply.
  [[nodiscard]] bool has_succeeded(const Attempt& now, const Attempt& after) const {
    return !after.is_lost() && std::ranges::all_of(task_.goals, [&](const Goal& goal) {
      return after.meets(goal) && (now.meets(goal) || goal.type == Goal::Type::Draw);
    });
  }

  // Plays on for as long as the engine's choice is a capture or ends the game.
  [[nodiscard]] Attempt settled(Attempt attempt) const {
    if (task_.opponent != Opponent::Engine) return attempt;
    for (int ply = 0; ply < longest_exchange && !attempt.history().outcome(); ++ply) {
      const std::optional<Move> move = engine_view(task_, attempt.history(), stop_).move;
      if (!move || (move->is_step() && !attempt.history().outcome_after(*move))) break;
      attempt.play(*move);
    }
    return attempt;
  }

  [[nodiscard]] AttemptVerdict shortfall(const Attempt& after) const {
    AttemptVerdict verdict{Kind::Failed, moves_on_to(after)};
    const auto missed = std::ranges::find_if(
        task_.goals, [&](const Goal& goal) { return !attempt_.meets(goal) || !after.meets(goal); });
    std::vector<std::string> sentences;
    if (missed != task_.goals.end()) {
      sentences.push_back(
          fmt::format("That does not {}{}.", goal_text(*missed, task_.start.position(), words_),
                      attempt_.own_moves() > 1 ? fmt::format(" in {} moves", attempt_.own_moves()) : ""));
    }
    const Position earlier = before().position();
    if (!verdict.line.empty()) {
      sentences.push_back(
          fmt::format("{} answers {}.", words_.side(attempt_.position().side_to_move()),
                      write_move(attempt_.position(), verdict.line.front(), Notation::Casual)));
    } else if (!last_move().is_step() && task_.opponent == Opponent::Still) {
      sentences.push_back(Wording::chain_end(Chain::along(earlier, last_move(), last_move().length()).end()));
    }
    if (const auto outcome = after.history().outcome()) sentences.push_back(words_.cause(*outcome));
    for (const std::string& sentence : sentences)
      verdict.why.append(verdict.why.empty() ? "" : " ").append(sentence);
    return verdict;
  }

  [[nodiscard]] std::optional<AttemptVerdict> dead_end() const {
    Attempt again = attempt_;
    again.pass_if_still();
    WayFinder finder(task_);
    if (finder.find(again) || finder.gave_up()) return std::nullopt;
    return AttemptVerdict{
        .kind = Kind::Failed,
        .why = fmt::format("From there, the goal is out of reach in the {} that you have left.",
                           text::counted(task_.within.value_or(0) - attempt_.own_moves(), "move")),
        .last_move_at_fault = true};
  }

  // An attempt fails early only if the move is a mistake and even the engine cannot reach the goal after it.
  [[nodiscard]] std::optional<AttemptVerdict> lost_cause() const {
    const bool has_time = task_.within.value_or(0) - attempt_.own_moves() > few_moves;
    if (has_time && -engine_view(task_, history(), stop_).score > clearly_ahead) return std::nullopt;
    auto failure = mistake();
    return failure && !engine_reaches_goal() ? failure : std::nullopt;
  }

  [[nodiscard]] bool engine_reaches_goal() const {
    for (Attempt attempt = attempt_; attempt.own_moves() < task_.within && !attempt.history().outcome();) {
      const bool own = attempt.position().side_to_move() == task_.learner();
      const std::optional<Move> move = engine_view(task_, attempt.history(), stop_).move;
      if (!move) break;
      attempt.play(*move);
      if (own && meets_all(task_, attempt) && has_succeeded(attempt, settled(attempt))) return true;
    }
    return false;
  }

  [[nodiscard]] std::optional<AttemptVerdict> mistake() const {
    const auto judged_with = [&](std::uint64_t nodes) {
      const ai::SearchBudget budget{nodes, stop_, task_.tables};
      return task_.puzzle != nullptr ? task_.puzzle->judge_try(before(), last_move(), budget)
                                     : ai::judge(before(), last_move(), budget);
    };
    ai::Judgement judgement = judged_with(task_.judging_nodes);
    // So small a difference often melts away in a longer search.
    if (judgement.grade == ai::Grade::Inaccuracy) judgement = judged_with(5 * task_.judging_nodes);
    if (judgement.does_as_well()) return std::nullopt;
    AttemptVerdict verdict = refutation_of(judgement, words_);
    // A move may do its harm by itself, as when it hops the mover's own piece. It is answered all the same.
    if (verdict.line.empty() && task_.puzzle != nullptr && !history().outcome())
      verdict.line.push_back(reply());
    return verdict;
  }

  [[nodiscard]] std::optional<AttemptVerdict> departure_from_search() const {
    ai::SearchSettings settings = task_.search.value();
    const int best = ai::search(before(), settings).score;
    settings.only_moves = {last_move()};
    const int played = ai::search(before(), settings).score;
    if (played >= best - as_good_as_searched) return std::nullopt;
    return AttemptVerdict{.kind = Kind::Failed,
                          .why = fmt::format("At this depth that move is worth {}, and another is worth {}.",
                                             ai::score_text(played), ai::score_text(best))};
  }

  void use_written_refutation(AttemptVerdict& verdict) const {
    for (const Answer& wrong_try : task_.wrong_tries) {
      const auto rest = attempt_.rest_of(wrong_try);
      if (!rest) continue;
      if (!rest->empty() && task_.opponent != Opponent::Still)
        verdict.line.assign(rest->begin(), rest->end());
      if (!wrong_try.because.empty()) verdict.why = wrong_try.because;
      return;
    }
  }

  [[nodiscard]] Move reply() const {
    for (const auto* answers : {&task_.solutions, &task_.wrong_tries}) {
      if (auto written = attempt_.next_in(*answers)) return std::move(*written);
    }
    if (auto proved = stubborn_move(task_.tables.stopped_by(stop_), history())) return std::move(*proved);
    return engine_view(task_, history(), stop_).move.value();
  }

  const Task& task_;
  const Attempt& attempt_;
  const Wording& words_;
  std::stop_token stop_;
};

}  // namespace

AttemptVerdict judge_attempt(const Task& task, const Attempt& attempt, const Wording& words,
                             const std::stop_token& stop) {
  return AttemptJudge(task, attempt, words, stop).verdict();
}

AttemptVerdict refutation_of(const ai::Judgement& judgement, const Wording& words) {
  const ai::Explainer explainer(words);
  ai::Explanation explanation = explainer.played(judgement);
  if (judgement.proved && std::ssize(explanation.line) > longest_exchange)
    explanation.line.resize(longest_exchange);
  return {.kind = AttemptVerdict::Kind::Failed,
          .line = {explanation.line.begin() + 1, explanation.line.end()},
          .why = explanation.text + " " + explainer.scores(judgement),
          .last_move_at_fault = true};
}

AttemptVerdict flawed_task(std::string_view result) {
  return {.kind = AttemptVerdict::Kind::Solved,
          .why = fmt::format("No move does better. The task asks too much: with best play, {}.", result)};
}

std::optional<Move> way_on(const Task& task, const Attempt& attempt, const std::stop_token& stop) {
  if (auto written = attempt.next_in(task.solutions)) return written;
  if (task.is_problem())
    return assess(attempt.history(), task.learner(), {task.judging_nodes, stop, task.tables}).move;
  if (const auto solution = solution_of(task.tables.stopped_by(stop), attempt.history()))
    return solution->lines.front().move();
  if (task.opponent == Opponent::Still) return WayFinder(task).find(attempt);
  return engine_view(task, attempt.history(), stop).move;
}

}  // namespace hopscope::app
