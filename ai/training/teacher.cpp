#include "ai/training/teacher.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/endings/prober.hpp"
#include "ai/endings/proof.hpp"
#include "rules/checkers/moves.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai {
namespace {

// A draw soon has nothing new to show, and a win is followed further.
constexpr int plies_of_a_draw = 8;
constexpr int most_plies_taught = 40;
constexpr std::size_t odds_of_a_detour = 6;
constexpr int pieces_in_a_basic_ending = 4;
constexpr int repeats_of_a_basic_ending = 6;

struct ProvedStep {
  Effect effect;
  int score = 0;
};

// In random order, so that the first of the best is any of them.
std::vector<ProvedStep> proved_steps(endings::Prober& prober, const Position& position, Random& random) {
  std::vector<ProvedStep> moves;
  position.visit(
      [&](const auto& board) { for_each_move(board, [&](const Effect& move) { moves.push_back({move}); }); });
  for (ProvedStep& move : moves) {
    const Position next = position.after(move.effect);
    const std::optional<Outcome> outcome = next.outcome();
    if (!outcome) move.score = score_a_ply_before(prober.score_of(next));
    if (outcome && outcome->winner)
      move.score = outcome->winner == position.side_to_move() ? win_in(1) : loss_in(1);
  }
  random.shuffle(moves);
  return moves;
}

}  // namespace

Teacher::Teacher(Game game, std::shared_ptr<endings::Tablebase> tables, int most_pieces)
    : tables_(std::move(tables)), effort_{.solves_up_to = most_pieces} {
  for (const endings::Material& material : endings::materials_up_to(game, most_pieces)) {
    if (std::abs(material.mover.size() - material.waiter.size()) > 1) continue;
    subjects_.insert(subjects_.end(),
                     material.pieces() == pieces_in_a_basic_ending ? repeats_of_a_basic_ending : 1, material);
  }
}

bool Teacher::knows(const Position& position) const {
  const Bitboard pieces = position.pieces(Side::First) | position.pieces(Side::Second);
  return count(pieces) <= effort_.solves_up_to &&
         endings::Prober(*tables_, effort_).entry_of(position).has_value();
}

std::shared_ptr<KnownEndings> Teacher::known_endings() const {
  return knows_endings() ? endings::known_endings(tables_, effort_.solves_up_to, effort_) : nullptr;
}

void Teacher::play_on(PlayedGame& game, Position position, Random& random) const {
  endings::Prober prober(*tables_, effort_);
  for (int ply = 0, drawn = 0; ply < most_plies_taught && drawn < plies_of_a_draw; ++ply) {
    if (position.outcome() || !prober.entry_of(position)) return;
    const std::vector<ProvedStep> moves = proved_steps(prober, position, random);
    const ProvedStep& best = *std::ranges::max_element(moves, {}, &ProvedStep::score);
    // Only a step makes an example, so a position that calls for a capture must get one.
    const bool is_quiet = best.effect.taken == 0 && !best.effect.promotion;
    const Effect& move = is_quiet && random.one_in(odds_of_a_detour) ? moves.front().effect : best.effect;
    game.moves.push_back({move, static_cast<std::int16_t>(best.score), PlayedMove::Choice::Proved});
    position = position.after(move);
    drawn += best.score == draw_score ? 1 : 0;
    // The search needs no help with the last few plies.
    if (is_decisive(best.score) && plies_to_end(best.score) < plies_of_a_draw) return;
  }
}

PlayedGame Teacher::lesson(Random& random) const {
  const auto table = tables_->table(random.pick(subjects_), effort_);
  std::optional<Position> start;
  while (!start)
    start =
        table->layout().position_numbered(static_cast<endings::Number>(random.below(table->layout().size())));
  PlayedGame game{.start = *start};
  play_on(game, *start, random);
  return game;
}

}  // namespace hopscope::ai
