#include "ai/training/self_play.hpp"

#include <cmath>

#include "ai/games/dispatch.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

constexpr std::size_t odds_of_a_lesson = 4;  // a whole game by the teacher, which costs next to nothing
constexpr std::size_t odds_of_a_thinned_start = 4;
constexpr std::size_t odds_of_a_random_move = 24;
constexpr std::size_t odds_of_playing_to_the_end = 8;

// The start with some pieces taken off each side, one more off one of them at times. It leads soon to an
// ending.
Position thinned_start(Game game, Random& random) {
  const Position start = Position::start(game);
  Setup setup{.pieces = start.placement()};
  const std::size_t losses = 1 + random.below(count(start.pieces(Side::First)) - 2);
  for (const Side side : both_sides) {
    std::vector<Square> standing;
    for (const Square square : squares_of(start.pieces(side))) {
      if (setup.pieces[square]->kind != Kind::King) standing.push_back(square);
    }
    for (std::size_t left = losses - (random.one_in(4) ? 1 : 0); left > 0; --left) {
      std::swap(standing[random.below(standing.size())], standing.back());
      setup.pieces[standing.back()].reset();
      standing.pop_back();
    }
  }
  return Position::from_setup(game, setup).value();
}

std::optional<Move> random_step(const Position& position, Random& random) {
  std::vector<Effect> steps;
  position.visit(
      [&](const auto& board) { for_each_step(board, [&](const Effect& step) { steps.push_back(step); }); });
  if (steps.empty() || position.forced_pieces() != 0) return std::nullopt;
  return route_of(position, random.pick(steps));
}

std::optional<Move> only_jump(const Position& position) {
  if (count(position.forced_pieces()) != 1) return std::nullopt;
  std::vector<Move> jumps = legal_moves(position, 2);
  return jumps.size() == 1 ? std::optional(std::move(jumps.front())) : std::nullopt;
}

// Tells when a game has nothing more to teach: it has long been won, or it is level and nothing happens.
class Boredom {
 public:
  bool has_seen_enough(const Position& position, int score) {
    const double lead = std::abs(expectation_of(position.game(), score) - 0.5);
    plies_won_ = lead > 0.48 ? plies_won_ + 1 : 0;
    plies_level_ = lead < 0.06 && position.quiet_plies() >= 2 ? plies_level_ + 1 : 0;
    return plies_won_ >= 4 || plies_level_ >= (facts(position.game()).jumps_are_forced ? 5 : 20);
  }

 private:
  int plies_won_ = 0;
  int plies_level_ = 0;
};

double log_odds_of_a_win_in(int plies) { return 1.2 + 6 * std::exp(-plies / 45.0); }

}  // namespace

PlayedGame play_itself(Game game, SearchSettings settings, const Teacher& teacher, std::uint64_t seed) {
  Random random(seed);
  if (teacher.knows_endings() && random.one_in(odds_of_a_lesson)) return teacher.lesson(random);
  settings.endings = teacher.known_endings();
  History history(random.one_in(odds_of_a_thinned_start) ? thinned_start(game, random)
                                                         : Position::start(game));
  const int random_plies = 2 + static_cast<int>(random.below(7));
  const bool plays_to_the_end = random.one_in(odds_of_playing_to_the_end);

  PlayedGame played{.start = history.start()};
  const auto play = [&](Move move, PlayedMove::Choice choice, int score = 0) {
    played.moves.push_back({history.position().effect_of(move), static_cast<std::int16_t>(score), choice});
    history.play(std::move(move));
  };
  Boredom boredom;
  std::optional<Outcome> outcome;
  for (; !outcome; outcome = history.outcome()) {
    const Position here = history.position();
    if (teacher.knows(here)) {
      teacher.play_on(played, here, random);
      return played;
    }
    const bool wanders =
        history.plies() < random_plies || (!plays_to_the_end && random.one_in(odds_of_a_random_move));
    if (auto step = wanders ? random_step(here, random) : std::nullopt) {
      play(std::move(*step), PlayedMove::Choice::Random);
    } else if (auto jump = only_jump(here)) {
      play(std::move(*jump), PlayedMove::Choice::Forced);
    } else {
      const SearchResult found = search(history, settings);
      play(found.move.value(), PlayedMove::Choice::Searched, found.score);
      if (boredom.has_seen_enough(here, found.score) && !plays_to_the_end) return played;
    }
  }
  played.half_points = !outcome->winner ? 1 : outcome->winner == Side::First ? 2 : 0;
  return played;
}

double expectation_of(Game game, int score) {
  const double scale =
      with_features_of(game, []<class Features>(Features) { return Features::score_per_log_odds; });
  const double log_odds =
      is_decisive(score) ? std::copysign(log_odds_of_a_win_in(plies_to_end(score)), score) : score / scale;
  return 1 / (1 + std::exp(-log_odds));
}

}  // namespace hopscope::ai
