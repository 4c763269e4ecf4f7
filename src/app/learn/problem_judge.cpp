#include "app/learn/problem_judge.hpp"

#include <fmt/core.h>

#include "ai/endings/sparring.hpp"
#include "ai/scales.hpp"
#include "app/learn/assessment.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::app {
namespace {

class ProblemJudge {
 public:
  ProblemJudge(const Task& task, const Attempt& attempt, const Wording& words, const std::stop_token& stop)
      : task_(task), attempt_(attempt), words_(words), budget_{task.judging_nodes, stop, task.tables} {}

  [[nodiscard]] AttemptVerdict by_the_answer() const {
    const Answer& answer = *std::ranges::max_element(
        task_.solutions, {}, [&](const Answer& each) { return attempt_.plies_along(each); });
    if (const auto rest = attempt_.rest_of(answer)) return along(answer, *rest);
    const std::size_t fork = attempt_.plies_along(answer);
    const Assessment now = worth(history());
    if (now.is_won()) return beside(answer, fork, now);
    const Assessment given = worth(after(answer, fork + 1));
    if (now.value() && given.value() && now.value() >= given.value()) return beside(answer, fork, now);
    return fork + 1 == attempt_.played().size() ? not_the_answer(answer.moves[fork]) : way_lost(now);
  }

  [[nodiscard]] AttemptVerdict by_the_result() const {
    const Value claim = task_.claim.value();
    const Assessment now = worth(history());
    if (now.value() && now.value() < claim) return short_of(claim, now);
    if (!now.value()) {
      if (const ai::Judgement judgement = ai::judge(before(), last_move(), budget_);
          judgement.grade >= ai::Grade::Mistake) {
        AttemptVerdict doubt = refutation_of(judgement, words_);
        doubt.why += " The engine may not see as far as the composer.";
        return doubt;
      }
    }
    if (!now.move) return {Kind::Solved};
    const Move answer = reply(now);
    const History next = history().then(answer);
    if (const auto outcome = next.outcome()) {
      const bool is_met = outcome->winner ? outcome->winner == task_.learner() : claim == Value::Draw;
      return {is_met ? Kind::Solved : Kind::Failed, {answer}, words_.cause(*outcome)};
    }
    const Game game = next.game();
    if (now.value() && count(next.position().occupied()) <= ai::endings::reach_of[game].at_once)
      return {
          Kind::Solved, {answer}, fmt::format("Solved. The rest is proved: {}.", worth(next).result(words_))};
    if (claim == Value::Draw && attempt_.own_moves() >= ai::endings::moves_to_hold &&
        now.score > -ai::scales[game].winning_lead)
      return {Kind::Solved, {answer}, fmt::format("You have held it for {} moves.", attempt_.own_moves())};
    return {Kind::GoOn, {answer}};
  }

 private:
  using Kind = AttemptVerdict::Kind;
  using Value = ai::endings::Value;

  [[nodiscard]] const History& history() const { return attempt_.history(); }
  [[nodiscard]] History before() const { return history().first(history().plies() - 1); }
  [[nodiscard]] const Move& last_move() const { return attempt_.played().back(); }
  [[nodiscard]] Assessment worth(const History& line) const { return assess(line, task_.learner(), budget_); }

  [[nodiscard]] History after(const Answer& answer, std::size_t plies) const {
    History line = task_.start;
    for (const Move& move : std::span(answer.moves).first(std::min(plies, answer.moves.size())))
      line.play(move);
    return line;
  }

  [[nodiscard]] Move reply(const Assessment& now) const {
    if (now.basis != Assessment::Basis::Tables) return now.move.value();
    return stubborn_move(task_.tables.stopped_by(budget_.stop), history()).value_or(now.move.value());
  }

  [[nodiscard]] AttemptVerdict along(const Answer& answer, std::span<const Move> rest) const {
    if (history().outcome()) rest = {};
    AttemptVerdict verdict{rest.size() > 1 ? Kind::GoOn : Kind::Solved};
    if (!rest.empty()) verdict.line = {rest.front()};
    for (std::size_t ply = 0; ply <= verdict.line.size(); ++ply) {
      const auto note = answer.notes.find(attempt_.played().size() + ply);
      if (note != answer.notes.end() && !note->second.words.empty())
        verdict.why.append(verdict.why.empty() ? "" : "\n").append(note->second.words);
    }
    if (verdict.kind == Kind::GoOn && verdict.why.empty()) verdict.why = "Right. Keep going.";
    return verdict;
  }

  // A win has to be brought as near as the answer brings it, or shuffling a king would do.
  [[nodiscard]] bool has_come_as_far_as(const Answer& answer, const Assessment& now) const {
    const Assessment end = worth(after(answer, answer.moves.size()));
    if (now.is_won() && end.is_won()) return now.score >= end.score;
    return attempt_.played().size() + 1 >= answer.moves.size();
  }

  // The learner has left the answer at `fork`, by moves that are proved as good.
  [[nodiscard]] AttemptVerdict beside(const Answer& answer, std::size_t fork, const Assessment& now) const {
    constexpr std::size_t most_plies_quoted = 5;
    AttemptVerdict verdict{Kind::Solved};
    if (now.move && !has_come_as_far_as(answer, now)) {
      verdict.line = {reply(now)};
      if (!history().outcome_after(verdict.line.front())) {
        return {Kind::GoOn, verdict.line,
                now.is_won() ? "That wins too, though it is not the answer given. Go on."
                             : "That does as well as the answer given. Go on."};
      }
    }
    const std::span<const Move> given = std::span(answer.moves).subspan(fork);
    verdict.why =
        fmt::format("Your way is proved as good. The answer given is {}.",
                    write_line(after(answer, fork).position(),
                               given.first(std::min(given.size(), most_plies_quoted)), Notation::Casual));
    return verdict;
  }

  [[nodiscard]] AttemptVerdict not_the_answer(const Move& answer) const {
    AttemptVerdict verdict{
        .kind = Kind::Failed, .why = "That is not the answer.", .last_move_at_fault = true};
    // The author's own refutation and words take the place of these.
    if (attempt_.next_in(task_.wrong_tries)) return verdict;
    const ai::Judgement judgement = ai::judge_against(before(), last_move(), answer, budget_);
    if (!judgement.does_as_well()) return refutation_of(judgement, words_);
    verdict.why =
        "The engine sees nothing wrong with that, but it is not the answer given. Look for another move.";
    return verdict;
  }

  // An earlier move was as good as the answer, and this one is not.
  [[nodiscard]] AttemptVerdict way_lost(const Assessment& now) const {
    const ai::Judgement judgement = ai::judge(before(), last_move(), budget_);
    if (!judgement.does_as_well()) return refutation_of(judgement, words_);
    return {.kind = Kind::Failed,
            .why = now.value() ? fmt::format("After that, {}.", now.result(words_))
                               : "After that, the engine no longer sees how to force the result.",
            .last_move_at_fault = true};
  }

  [[nodiscard]] AttemptVerdict short_of(Value claim, const Assessment& now) const {
    const std::optional<Value> earlier = worth(before()).value();
    if (earlier && earlier <= now.value() && attempt_.own_moves() == 1)
      return flawed_task(now.result(words_));
    const ai::Judgement judgement = ai::judge(before(), last_move(), budget_);
    if (!judgement.does_as_well()) return refutation_of(judgement, words_);
    return {.kind = Kind::Failed,
            .why = fmt::format("Proved: from here {}, so the {} is out of reach.", now.result(words_),
                               name_of(claim)),
            .last_move_at_fault = earlier >= claim};
  }

  const Task& task_;
  const Attempt& attempt_;
  const Wording& words_;
  ai::SearchBudget budget_;
};

}  // namespace

AttemptVerdict judge_answer(const Task& task, const Attempt& attempt, const Wording& words,
                            const std::stop_token& stop) {
  return ProblemJudge(task, attempt, words, stop).by_the_answer();
}

AttemptVerdict judge_open_problem(const Task& task, const Attempt& attempt, const Wording& words,
                                  const std::stop_token& stop) {
  return ProblemJudge(task, attempt, words, stop).by_the_result();
}

}  // namespace hopscope::app
