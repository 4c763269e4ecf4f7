#include "ai/endings/wording.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ai::endings {
namespace {

Side winner_of(const Proof& proof, Side side) { return proof.value == Value::Win ? side : opponent(side); }

}  // namespace

std::string proof_text(const Proof& proof) {
  if (proof.cut_short_by)
    return proof.cut_short_by == Ending::Repetition ? "draws by repetition" : "draws by quiet plies";
  return proof.value == Value::Draw ? "draws" : score_text(proof.score());
}

std::string result_text(const Proof& proof, Side side, const Wording& wording) {
  if (proof.cut_short_by)
    return proof.cut_short_by == Ending::Repetition ? "a draw by repetition" : "a draw by quiet plies";
  if (proof.value == Value::Draw) return "a draw";
  return fmt::format("{} {}", wording.side(winner_of(proof, side)), score_text(win_in(proof.plies)));
}

std::string proof_sentence(const Proof& proof, Side side, const Wording& wording) {
  if (proof.value == Value::Draw) return "It is a draw: neither side can force a win.";
  const std::string_view winner = wording.side(winner_of(proof, side));
  if (proof.plies == 0) return fmt::format("{} has won.", winner);
  const std::string moves = text::counted((proof.plies + 1) / 2, "move");
  if (!proof.cut_short_by) return fmt::format("{} wins in {} against the best defence.", winner, moves);
  return fmt::format("It is a draw in this game. {} would win in {}, but {}.", winner, moves,
                     proof.cut_short_by == Ending::Repetition ? "a position comes up for the third time first"
                                                              : "the quiet plies run out first");
}

// What is left is what the counter shows. The ply that resets the count is not a quiet one, and needs one of
// them.
std::string race_sentence(const Proof& proof, Side side, const Wording& wording) {
  const std::string_view winner = wording.side(winner_of(proof, side));
  const int quiet = proof.race->needed - 1;
  const int left = proof.race->left;
  if (quiet <= 0) return fmt::format("{} needs no more quiet plies.", winner);
  const std::string needs =
      fmt::format("{} needs {}", winner, text::counted(quiet, "quiet ply", "quiet plies"));
  if (quiet == left) return needs + ", but that many draw the game.";
  return fmt::format("{}, {} {} {} left.", needs, quiet > left ? "but only" : "and", left,
                     left == 1 ? "is" : "are");
}

}  // namespace hopscope::ai::endings
