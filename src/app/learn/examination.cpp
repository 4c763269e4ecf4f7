#include "app/learn/examination.hpp"

#include <array>

#include <fmt/core.h>

#include "ai/coach/explanation.hpp"
#include "ai/scales.hpp"
#include "app/learn/assessment.hpp"
#include "app/learn/attempt.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

class Examiner {
 public:
  Examiner(const Task& task, const ai::SearchBudget& budget)
      : task_(task),
        budget_(budget),
        words_(task.start.game(), task.colours.value_or(DiscColours::RedAndBlack)) {}

  Examination examine() {
    if (task_.claim) examine_claim(*task_.claim);
    if (!task_.asks(Goal::Type::Answer)) return found_;
    for (const Answer& solution : task_.solutions) examine_solution(solution);
    for (const Answer& wrong_try : task_.wrong_tries) examine_wrong_try(wrong_try);
    return found_;
  }

 private:
  using Kind = Objection::Kind;
  using Value = ai::endings::Value;

  [[nodiscard]] Assessment worth(const History& line) const { return assess(line, task_.learner(), budget_); }
  [[nodiscard]] const ai::Scales& scale() const { return ai::scales[task_.start.game()]; }
  static std::string spelt(const History& line, const Move& move) {
    return write_move(line.position(), move, Notation::Casual);
  }
  void object(Kind kind, bool is_proved, const History& at, std::string words) {
    const std::span<const Move> way = at.moves().subspan(task_.start.moves().size());
    found_.objections.push_back({kind, is_proved, {way.begin(), way.end()}, std::move(words)});
  }

  void examine_claim(Value claim) {
    const History& start = task_.start;
    const Side learner = task_.learner();
    const std::string stated =
        fmt::format("The task is for {} to {}, but", words_.side(learner), name_of(claim));
    const Assessment now = worth(start);
    if (now.value() == claim) return;
    if (now.value()) return object_to_claim(claim, stated);
    const auto no_win = proof_of_no_win(start, learner, budget_);
    if (claim == Value::Win && no_win) {
      return object(Kind::Result, true, start,
                    fmt::format("{} {} forces a drawn ending or better, as in {}.", stated,
                                words_.side(opponent(learner)),
                                write_line(start.position(), no_win->pv, Notation::Casual)));
    }
    found_.leaves_claim_open = !no_win || !proof_of_no_win(start, opponent(learner), budget_);
    const bool is_doubtful = claim == Value::Win ? now.score < scale().winning_lead / 10
                                                 : std::abs(now.score) >= scale().commanding_lead;
    if (found_.leaves_claim_open && is_doubtful)
      object(Kind::Result, false, start,
             fmt::format("{} the engine gives it {}.", stated, ai::score_text(now.score)));
  }

  void object_to_claim(Value claim, const std::string& stated) {
    const History& start = task_.start;
    // The tables say more than a search, so an ending is solved first.
    const auto solution = solution_of(budget_.tables.stopped_by(budget_.stop), start);
    const Assessment now = worth(start);
    const bool is_movers = start.position().side_to_move() == task_.learner();
    std::string words = fmt::format("{} {}", stated, now.result(words_));
    // Where the side to move falls short, every move does.
    if (now.move && (now.value() > claim) == is_movers) words += ", with " + spelt(start, *now.move);
    words += now.basis == Assessment::Basis::Tables ? ", by the ending tables." : ", by a search.";
    if (solution && solution->proof.cut_short_by) words += " Only the draw rules make it so.";
    object(Kind::Result, true, start, std::move(words));
  }

  void examine_solution(const Answer& solution) {
    Attempt attempt(task_);
    Assessment now = worth(attempt.history());
    bool has_had_a_choice = false;
    for (const Move& move : solution.moves) {
      if (budget_.stop.stop_requested() || attempt.history().outcome()) return;
      const Attempt earlier = attempt;
      attempt.play(move);
      const Assessment next = worth(attempt.history());
      // The moves that solutions share are examined with the first of them.
      const bool is_new = attempt.solution(task_) == &solution;
      const bool has_choice = legal_moves(earlier.position(), 2).size() > 1;
      const bool is_own = earlier.position().side_to_move() == task_.learner();
      if (is_new && has_choice && !objects_to_move(earlier.history(), move, now, next) && is_own)
        look_for_another(earlier, next, !has_had_a_choice);
      has_had_a_choice |= is_own && has_choice;
      now = next;
    }
  }

  bool objects_to_move(const History& before, const Move& move, const Assessment& now,
                       const Assessment& next) {
    if (now.value() && next.value()) {
      if (now.value() == next.value()) return false;
      object(Kind::Slip, true, before.then(move),
             fmt::format("After {} at move {}, {}. With {}, {}.", spelt(before, move),
                         (before.plies() - task_.start.plies()) / 2 + 1, next.result(words_),
                         spelt(before, now.move.value()), now.result(words_)));
      return true;
    }
    const bool is_own = before.position().side_to_move() == task_.learner();
    if (now.move == move || next.value() == (is_own ? Value::Win : Value::Loss)) return false;
    // It matters little how a beaten opponent goes down.
    if (!is_own && now.score >= scale().winning_lead) return false;
    const ai::Judgement judgement = ai::judge(before, move, budget_);
    if (judgement.grade < ai::Grade::Mistake) return false;
    const ai::Explainer explainer(words_);
    object(Kind::Slip, false, before.then(move),
           explainer.played(judgement).text + " " + explainer.better(judgement).text);
    return true;
  }

  [[nodiscard]] bool is_listed(Attempt attempt, const Move& move) const {
    attempt.play(move);
    const auto has_it = [&](const Answer& each) { return attempt.rest_of(each).has_value(); };
    return std::ranges::any_of(task_.solutions, has_it) || std::ranges::any_of(task_.wrong_tries, has_it);
  }

  [[nodiscard]] std::optional<Move> best_unlisted(const Attempt& attempt) const {
    constexpr std::size_t most_moves_tried = 500;
    if (const auto solution = solution_of(budget_.tables.stopped_by(budget_.stop), attempt.history())) {
      const auto line = std::ranges::find_if(solution->lines, [&](const ai::endings::ProvedLine& each) {
        return !is_listed(attempt, each.move());
      });
      return line == solution->lines.end() ? std::nullopt : std::optional(line->move());
    }
    std::vector<Move> moves = legal_moves(attempt.position(), most_moves_tried);
    std::erase_if(moves, [&](const Move& move) { return is_listed(attempt, move); });
    if (moves.empty()) return std::nullopt;
    return assess_by_search(attempt.history(), task_.learner(), budget_, std::move(moves)).move;
  }

  // Past the key move, nearly every ending has slower ways, so only one that wins as quickly is of note.
  void look_for_another(const Attempt& attempt, const Assessment& given, bool is_key) {
    if (!is_key && !given.is_won()) return;
    const History& before = attempt.history();
    const std::optional<Move> move = best_unlisted(attempt);
    if (!move) return;
    const Assessment other = worth(before.then(*move));
    if (!is_key && other.score < given.score) return;
    if (const auto is_proved = equals(other, given)) {
      object(Kind::SecondSolution, *is_proved, before,
             *is_proved ? fmt::format("After {}, {}. A pupil may play it.", spelt(before, *move),
                                      other.result(words_))
                        : fmt::format("{} looks as good. Mark it ! in a variation to accept it.",
                                      spelt(before, *move)));
    }
  }

  // Nothing if it is worse than the answer, and otherwise whether that is proved.
  [[nodiscard]] std::optional<bool> equals(const Assessment& other, const Assessment& given) const {
    if (other.is_won()) return true;
    if (other.value() && given.value())
      return other.value() >= given.value() ? std::optional(true) : std::nullopt;
    if (given.is_won() || ai::grade_of(task_.start.game(), given.score, other.score) != ai::Grade::Good)
      return std::nullopt;
    return false;
  }

  void examine_wrong_try(const Answer& wrong_try) {
    Attempt attempt(task_);
    for (const Move& move : wrong_try.moves) {
      const History before = attempt.history();
      const std::optional<Move> answer = attempt.next_in(task_.solutions);
      attempt.play(move);
      if (!answer || budget_.stop.stop_requested()) return;
      if (attempt.solution(task_) != nullptr) continue;
      const Assessment tried = worth(attempt.history());
      const auto is_proved = equals(tried, worth(before.then(*answer)));
      if (!is_proved) return;
      return object(
          Kind::WrongTry, *is_proved, attempt.history(),
          *is_proved ? fmt::format("After {}, {}, so a pupil who plays it is not told that it is wrong.",
                                   spelt(before, move), tried.result(words_))
                     : fmt::format("{} looks as good as {}.", spelt(before, move), spelt(before, *answer)));
    }
  }

  const Task& task_;
  const ai::SearchBudget& budget_;
  Wording words_;
  Examination found_;
};

}  // namespace

std::string Objection::heading() const {
  constexpr std::array<std::string_view, 4> proved{"Proved: wrong result", "Proved: slip in the answer",
                                                   "Proved: sound wrong try", "Proved: second solution"};
  constexpr std::array<std::string_view, 4> doubted{"Doubt: result", "Doubt: move in the answer",
                                                    "Doubt: wrong try", "Doubt: second solution"};
  return std::string((is_proved ? proved : doubted)[static_cast<std::size_t>(kind)]);
}

Examination examine(const Task& task, const ai::SearchBudget& budget) {
  return Examiner(task, budget).examine();
}

}  // namespace hopscope::app
