#include "ai/outside/second_opinion.hpp"

#include <fmt/core.h>

namespace hopscope::ai {
namespace {

std::string at_its_depth(const UciReport& report) {
  return report.depth ? fmt::format(" at depth {}", *report.depth) : "";
}

// A score after a move, as the side that made the move sees it.
int for_the_mover(int score) { return -score + (is_win(score) ? 1 : is_loss(score) ? -1 : 0); }

}  // namespace

Result<ScoredLine> chosen_line(const Position& root, const UciEngine::Reply& reply, Notation notation) {
  const UciReport& report = reply.report;
  if (!report.score)
    return fail("", fmt::format("it plays {}, but gives no score", write_move(root, reply.move, notation)));
  const bool agrees = !report.pv.empty() && root.effect_of(report.pv.front()) == root.effect_of(reply.move);
  return ScoredLine{agrees ? report.pv : std::vector{reply.move}, *report.score};
}

Result<WhyNot> ask_why_not(UciEngine& engine, const History& history, const Move& move, SearchSettings limits,
                           Notation notation, const std::stop_token& stop) {
  const Position& root = history.position();
  const auto choice = engine.choose(history, limits, stop);
  const auto best = choice.and_then([&](const auto& reply) { return chosen_line(root, reply, notation); });
  if (!best) return fail(best.error());
  WhyNot why{.line = *best,
             .best = *best,
             .was_chosen = root.effect_of(move) == root.effect_of(choice->move),
             .verdict = fmt::format("{} chooses {}, which by its own search{} {}.", choice->name,
                                    write_move(root, choice->move, notation), at_its_depth(choice->report),
                                    worth_of(*best)),
             .source = choice->name};
  if (why.was_chosen) return why;

  const History after = history.then(move);
  const std::string written = write_move(root, move, notation);
  if (const auto outcome = after.outcome()) {
    const int decided = outcome->winner == root.side_to_move() ? win_in(1) : loss_in(1);
    why.line = {{move}, outcome->winner ? decided : draw_score};
    why.verdict += fmt::format(" {} ends the game, so its score is by the rules.", written);
    return why;
  }
  // The two scores are of one depth, as far as the budget allows.
  if (const auto depth = limits.depth ? limits.depth : choice->report.depth)
    limits.depth = std::max(*depth - 1, 1);
  const auto answer = engine.choose(after, limits, stop);
  const auto rest =
      answer.and_then([&](const auto& reply) { return chosen_line(after.position(), reply, notation); });
  if (!rest) return fail(rest.error().within("after " + written));
  why.line = {rest->moves, for_the_mover(rest->score)};
  why.line.moves.insert(why.line.moves.begin(), move);
  why.verdict += fmt::format(" By its search of the replies{}, {} {}.", at_its_depth(answer->report), written,
                             worth_of(why.line));
  if (why.line.score > why.best.score) why.verdict += " So the move may be better than its first search saw.";
  return why;
}

}  // namespace hopscope::ai
