#include "ai/endings/verdict_wording.hpp"

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai::endings {
namespace {

std::string_view stake_of(const Verdict& verdict) {
  return verdict.best.proof.in_this_game() == Value::Win ? "the win" : "the draw";
}

// "Black wins in 16" or "it is a draw".
std::string result_clause(const Proof& proof, Side side, const Wording& words) {
  return (proof.in_this_game() == Value::Draw ? "it is " : "") + result_text(proof, side, words);
}

}  // namespace

std::string VerdictWording::played() const {
  const Side mover = position.side_to_move();
  const ProvedLine& line = verdict.played;
  const std::string move = write_move(position, line.move(), notation);
  const std::string result = result_clause(line.proof, mover, words);
  if (verdict.best.proof.in_this_game() == Value::Loss)
    return fmt::format("Proved: every move loses. After {}, {}.", move, result);
  if (!verdict.changes_result()) {
    return line.proof.value == Value::Draw
               ? fmt::format("Proved: {} keeps the draw.", move)
               : fmt::format("Proved: {} keeps {}: {}.", move, stake_of(verdict), result);
  }
  std::string slip = fmt::format("Proved: {} throws away {}, and {}.", move, stake_of(verdict), result);
  if (!verdict.has_one_answer || line.moves.size() < 2) return slip;
  return fmt::format("{} {} {} only with {}.", slip, words.side(opponent(mover)),
                     line.proof.in_this_game() == Value::Loss ? "wins" : "holds",
                     write_move(position.after(line.move()), line.moves[1], notation));
}

std::string VerdictWording::best() const {
  constexpr std::size_t most_named = 8;
  const Move& first = verdict.best.move();
  const std::string opening = fmt::format("With {}, {}.", write_move(position, first, notation),
                                          result_clause(verdict.best.proof, position.side_to_move(), words));
  if (verdict.best.proof.in_this_game() == Value::Loss) return opening + " No move holds out longer.";

  std::vector<std::string> others;
  for (const Move& move : verdict.keeping_moves) {
    if (position.effect_of(move) != position.effect_of(first))
      others.push_back(write_move(position, move, notation));
  }
  if (others.empty()) return fmt::format("{} No other move keeps {}.", opening, stake_of(verdict));
  const std::string_view verb = others.size() == 1 ? "keeps" : "keep";
  if (const std::size_t all = others.size(); all > most_named) {
    others.resize(most_named - 1);
    others.push_back(fmt::format("{} more", all - others.size()));
  }
  return fmt::format("{} {} also {} {}.", opening, text::listed(others), verb, stake_of(verdict));
}

std::string VerdictWording::both() const {
  if (verdict.changes_result()) return played() + " " + best();
  if (verdict.played.proof.score() == verdict.best.proof.score()) return played();
  return fmt::format("{} The best is {}, which {}.", played(),
                     write_move(position, verdict.best.move(), notation), proof_text(verdict.best.proof));
}

}  // namespace hopscope::ai::endings
