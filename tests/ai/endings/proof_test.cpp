// What the draw rules make of a proved result, and what a search makes of the tables.
#include "ai/endings/wording.hpp"
#include "ai/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/ending_checks.hpp"

namespace hopscope::test {
namespace {

using ai::endings::Value;

const ai::endings::Effort three_pieces{.solves_up_to = 3};

History with_quiet_plies(const Position& position, int quiet_plies) {
  Setup setup = position.setup();
  setup.quiet_plies = quiet_plies;
  return History(Position::from_setup(position.game(), setup).value());
}

// Plays out every line under the game's own rules, as far as the next move that is not quiet.
Value played_out(ai::endings::Tablebase& tables, History& game) {
  Value best = Value::Loss;
  for (const Move& move : legal_moves(game.position(), SIZE_MAX)) {
    const Side mover = game.position().side_to_move();
    game.play(move);
    if (const auto outcome = game.outcome()) {
      best = std::max(best, !outcome->winner           ? Value::Draw
                            : outcome->winner == mover ? Value::Win
                                                       : Value::Loss);
    } else if (game.position().quiet_plies() == 0) {
      best = std::max(best, for_opponent(prove(tables, game, three_pieces)->in_this_game()));
    } else {
      best = std::max(best, for_opponent(played_out(tables, game)));
    }
    game.undo();
    if (best == Value::Win) break;
  }
  return best;
}

// Both sides take back their last move.
bool step_back(History& game) {
  for (int side = 0; side < 2; ++side) {
    const Move& last = game.move(game.plies() - 2);
    const std::vector<Move> moves = legal_moves(game.position(), SIZE_MAX);
    const auto back = std::ranges::find(moves, Move{.from = last.to, .to = last.from});
    if (back == moves.end()) return false;
    game.play(*back);
  }
  return true;
}

}  // namespace

TEST_CASE("the result in this game is what playing out every line under the draw rules gives") {
  ai::endings::Tablebase tables;
  const ai::endings::Layout layout(ai::endings::Material::of(position("B:WK1:BK29,K30")));
  Random random(5);
  std::map<std::optional<Ending>, int> wins_cut_short_by;
  for (int sample = 0; sample < 800; ++sample) {
    History game = with_quiet_plies(random_position(layout, random), 69 + static_cast<int>(random.below(3)));
    const auto start = prove(tables, game, three_pieces).value();
    if (start.plies < 5 || start.plies > 11) continue;
    // The winner goes to and fro on the way to the win, so that positions on it stand twice.
    const std::vector<Move> line = perfect_line(tables, game).value();
    game = game.then(line[0]).then(line[1]);
    if (!step_back(game) || game.position().quiet_plies() < 4) continue;
    if (random.one_in(2)) game = game.then(line[0]).then(line[1]);
    if (game.plies() == 6 && random.one_in(2)) game.play(random_move(game.position(), random));
    if (game.outcome()) continue;

    const auto proof = prove(tables, game).value();
    INFO(game.start().fen() << " with " << game.start().quiet_plies() << " quiet plies: " << game.written());
    REQUIRE(proof.in_this_game() == played_out(tables, game));
    if (proof.value != Value::Draw) ++wins_cut_short_by[proof.cut_short_by];
  }
  CHECK(wins_cut_short_by[std::nullopt] > 5);
  CHECK(wins_cut_short_by[Ending::QuietPlies] > 5);
}

TEST_CASE("a win stands if it needs every ply that is left, and is a draw with one fewer") {
  ai::endings::Tablebase tables;
  const Position two_kings = position("W:WK29,K30:BK1");
  const int needed = prove(tables, History(two_kings), three_pieces)->race->needed;

  History just = with_quiet_plies(two_kings, 80 - needed);
  CHECK(prove(tables, just)->in_this_game() == Value::Win);
  const std::vector<Move> line = perfect_line(tables, just).value();
  for (const Move& move : line) just.play(move);
  CHECK(just.outcome()->winner == Side::Second);

  const auto late = prove(tables, with_quiet_plies(two_kings, 81 - needed)).value();
  CHECK(late.value == Value::Win);
  CHECK(late.score() == ai::draw_score);
  CHECK(proof_text(late) == "draws by quiet plies");
  CHECK(race_sentence(late, Side::Second, Wording(Game::Checkers)) ==
        fmt::format("Black needs {} quiet plies, but that many draw the game.", needed - 1));
}

TEST_CASE("a win is a draw if its only way leads through a position that has stood twice") {
  ai::endings::Tablebase tables;
  const ai::endings::Layout layout(ai::endings::Material::of(position("B:WK1:BK29")));
  int barred = 0;
  for (ai::endings::Number number = 0; number < layout.size(); ++number) {
    const auto start = layout.position_numbered(number);
    if (!start) continue;
    History game(*start);
    const auto moves = prove_moves(tables, game, three_pieces).value();
    if (moves.size() < 2 || moves[0].proof.plies < 7 || moves[1].proof.value == Value::Win) continue;
    // From just after the only winning move, both sides go round to it again, and nearly once more.
    game = History(start->after(moves[0].move));
    const Move reply = prove_moves(tables, game)->front().move;
    const Move back{.from = moves[0].move.to, .to = moves[0].move.from};
    const std::array round{reply, back, Move{.from = reply.to, .to = reply.from}, moves[0].move};
    for (std::size_t ply = 0; ply < 7; ++ply) {
      if (std::ranges::count(legal_moves(game.position(), SIZE_MAX), round[ply % 4]) == 0) break;
      game.play(round[ply % 4]);
    }
    if (game.plies() < 7 || moves[0].proof.value != Value::Win) continue;
    const auto proof = prove(tables, game).value();
    CHECK(proof.value == Value::Win);
    CHECK(proof.cut_short_by == Ending::Repetition);
    CHECK(prove(tables, game.first(3))->in_this_game() == Value::Win);
    ++barred;
  }
  CHECK(barred > 0);
}

TEST_CASE("an analysis that is given the tables sees a win far past its horizon, and no other search does") {
  const auto tables = std::make_shared<ai::endings::Tablebase>();
  tables->solve(ai::endings::materials_up_to(Game::Checkers, 3), three_pieces);
  const History game = history("B:WK1,26:BK23,K32");
  const int exact = prove(*tables, game, {.solves_up_to = 4})->score();
  REQUIRE(ai::plies_to_end(exact) > 10);
  CHECK(ai::search(game, {.depth = 2, .endings = known_endings(tables, 3)}).score == exact);
  CHECK_FALSE(ai::is_win(ai::search(game, {.depth = 2}).score));
}

}  // namespace hopscope::test
