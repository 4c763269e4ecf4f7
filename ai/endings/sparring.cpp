#include "ai/endings/sparring.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "rules/legal_moves.hpp"

namespace hopscope::ai::endings {
namespace {

bool offers_a_capture(const Position& position) {
  return !for_each_legal_move(position, [&](const Move& move) {
    return move.is_step() ||
           !has(position.pieces(opponent(position.side_to_move())), position.victim_of(move.hops.front()));
  });
}

// The moves that look safe, and how many of them keep the result.
struct Choice {
  int plausible = 0;
  int sound = 0;

  [[nodiscard]] bool is_narrow() const { return plausible > sound && plausible >= 2 * sound; }
  [[nodiscard]] int percent_wrong() const { return 100 * (plausible - sound) / std::max(plausible, 1); }
};

Choice choice_among(const Position& position, const std::vector<ProvedMove>& moves) {
  Choice choice;
  for (const ProvedMove& each : moves) {
    const bool is_sound = each.proof.in_this_game() == moves.front().proof.in_this_game();
    // Nobody overlooks a capture.
    if (is_sound && !each.move.is_step()) return {};
    if (offers_a_capture(position.after(each.move))) continue;
    ++choice.plausible;
    choice.sound += is_sound ? 1 : 0;
  }
  return choice;
}

std::vector<ProvedMove> moves_of(const Lookup& lookup, const History& history) {
  if (!lookup.tables || history.outcome()) return {};
  return prove_moves(*lookup.tables, history, lookup.effort).value_or(std::vector<ProvedMove>());
}

// The side that is to win has as many pieces as the other or one more, and the side that is to hold the
// reverse.
std::vector<Material> materials_for(Game game, int pieces, Value aim) {
  std::vector<Material> materials = materials_up_to(game, pieces);
  std::erase_if(materials, [&](const Material& each) {
    const int lead = (each.mover.size() - each.waiter.size()) * (aim == Value::Win ? 1 : -1);
    return each.pieces() < 3 || lead < 0 || lead > 1;
  });
  return materials;
}

std::optional<Position> quiet_placing(const Material& material, Random& random) {
  std::vector<Square> squares;
  for (const Square square : squares_of(facts(material.game).playable_squares)) squares.push_back(square);
  random.shuffle(squares);
  Setup setup;
  for (const Side side : both_sides) {
    const Army& army = side == Side::First ? material.mover : material.waiter;
    for (const Kind kind : facts(material.game).kinds) {
      for (int piece = 0; piece < army[kind]; ++piece, squares.pop_back())
        setup.pieces[squares.back()] = Piece{side, kind};
    }
  }
  const auto position = Position::from_setup(material.game, setup);
  if (!position || position->outcome() || offers_a_capture(*position) ||
      offers_a_capture(position->after_pass()))
    return std::nullopt;
  return *position;
}

// A win is not over at once, nor a test of patience. A draw can be lost on the first move.
bool is_worth_measuring(const Lookup& lookup, const Position& position, Value aim) {
  constexpr int shortest_win = 5;
  constexpr int longest_win = 61;
  const std::vector<ProvedMove> moves = moves_of(lookup, History(position));
  if (moves.size() < 2) return false;
  const Proof& best = moves.front().proof;
  if (best.value != aim || best.cut_short_by) return false;
  return aim == Value::Win ? best.plies >= shortest_win && best.plies <= longest_win
                           : choice_among(position, moves).is_narrow();
}

}  // namespace

std::optional<Move> stubborn_move(const Lookup& lookup, const History& history) {
  std::vector<ProvedMove> moves = moves_of(lookup, history);
  if (moves.empty()) return std::nullopt;
  if (moves.front().proof.value != Value::Draw) return moves.front().move;
  std::erase_if(moves, [](const ProvedMove& each) { return each.proof.value != Value::Draw; });
  // Giving a piece away or repeating the position would end the test, whatever the odds.
  const auto trouble = [&](const ProvedMove& each) {
    const History next = history.then(each.move);
    const Position& position = next.position();
    return std::tuple(!next.outcome(), !offers_a_capture(position), -next.repetitions(),
                      choice_among(position, moves_of(lookup, next)).percent_wrong(),
                      position.placement().balance(history.position().side_to_move()));
  };
  return std::ranges::max(moves, {}, trouble).move;
}

bool has_drawn_level(const Position& start, const Position& now) {
  const Side attacker = opponent(start.side_to_move());
  return count(now.pieces(attacker)) < count(start.pieces(attacker)) &&
         now.placement().balance(attacker) <= 0 && now.forced_pieces() == 0;
}

std::string_view name_of(Difficulty difficulty) {
  constexpr std::array<std::string_view, 3> names{"Easy", "Medium", "Hard"};
  return names[static_cast<std::size_t>(difficulty)];
}

// Every hold is equally long, so there only the narrow turns count.
Difficulty Demands::difficulty() const {
  constexpr int least_medium = 12;
  constexpr int least_hard = 28;
  const int points = aim == Value::Win ? moves + 3 * narrow_turns : 4 * narrow_turns;
  if (points < least_medium) return Difficulty::Easy;
  return points < least_hard ? Difficulty::Medium : Difficulty::Hard;
}

std::optional<Demands> demands_of(const Lookup& lookup, const Position& start) {
  History game(start);
  std::vector<ProvedMove> moves = moves_of(lookup, game);
  if (moves.empty() || moves.front().proof.in_this_game() == Value::Loss) return std::nullopt;
  Demands demands{.aim = moves.front().proof.in_this_game()};
  const auto is_held = [&] {
    return demands.aim == Value::Draw &&
           (demands.moves == moves_to_hold || has_drawn_level(start, game.position()));
  };
  for (; !moves.empty() && !is_held(); moves = moves_of(lookup, game)) {
    ++demands.moves;
    demands.narrow_turns += choice_among(game.position(), moves).is_narrow() ? 1 : 0;
    const std::optional<Solution> solution = solution_of(lookup, game);
    if (!solution) return std::nullopt;
    game.play(solution->lines.front().move());
    if (const auto reply = stubborn_move(lookup, game)) game.play(*reply);
  }
  return demands;
}

std::optional<FreshEnding> fresh_ending(const Lookup& lookup, Game game, EndingWish wish, Random random) {
  // Some materials have no position of the kind, and each new one may have to be solved first.
  constexpr int placings_per_material = 300;
  constexpr int most_materials = 200;
  const std::vector<Material> materials = materials_for(game, lookup.effort.solves_up_to, wish.aim);
  if (!lookup.tables || materials.empty()) return std::nullopt;
  for (int tried = 0; tried < most_materials && !lookup.effort.stop.stop_requested(); ++tried) {
    const Material& material = random.pick(materials);
    if (!lookup.tables->table(material, lookup.effort)) break;
    for (int placing = 0; placing < placings_per_material; ++placing) {
      const std::optional<Position> position = quiet_placing(material, random);
      if (!position || !is_worth_measuring(lookup, *position, wish.aim)) continue;
      const std::optional<Demands> demands = demands_of(lookup, *position);
      if (demands && demands->difficulty() == wish.difficulty && !lookup.effort.stop.stop_requested())
        return FreshEnding{*position, *demands};
    }
  }
  return std::nullopt;
}

}  // namespace hopscope::ai::endings
