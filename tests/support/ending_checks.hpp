// Checks of the ending tables, which the tests run on small endings and a benchmark on large ones. Each
// returns what it found wrong.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "ai/endings/census.hpp"
#include "ai/endings/proof.hpp"
#include "rules/legal_moves.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/tables.hpp"

namespace hopscope::test {

struct Checked {
  int checks = 0;
  std::vector<std::string> wrong;

  void expect(bool holds, const std::string& subject) {
    ++checks;
    if (!holds) wrong.push_back(subject);
  }
};

inline Checked check_published_counts(ai::endings::Tablebase& tables, int most_pieces) {
  Checked checked;
  for (const Row& row : table("checkers-ending-classes.tsv")) {
    const auto army = [&](std::size_t first) {
      return ai::endings::Army()
          .plus(Kind::Man, std::stoi(row[first]))
          .plus(Kind::KingedMan, std::stoi(row[first + 1]));
    };
    const ai::endings::Material material{Game::Checkers, army(0), army(2)};
    if (material.pieces() > most_pieces) continue;
    const ai::endings::Census census = census_of(*tables.table(material, {.solves_up_to = most_pieces}));
    checked.expect(fmt::format("{} {} {} {}", census.wins, census.draws, census.losses, census.longest_win) ==
                       fmt::format("{} {} {} {}", row[4], row[5], row[6], row[7]),
                   material.name());
  }
  return checked;
}

inline Checked check_published_positions(ai::endings::Tablebase& tables, int most_pieces) {
  Checked checked;
  for (const Row& row : table("checkers-endings.tsv")) {
    const History game = history(row[0]);
    if (count(game.position().occupied()) > most_pieces) continue;
    const ai::endings::Proof proof = prove(tables, game, {.solves_up_to = most_pieces}).value();
    const int plies = row[1] == "draw" ? 0 : std::stoi(row[2]);
    checked.expect(name_of(proof.value) == row[1] && proof.plies == plies, row[0]);
  }
  return checked;
}

inline Position random_position(const ai::endings::Layout& layout, Random& random) {
  for (;;) {
    const auto found =
        layout.position_numbered(static_cast<ai::endings::Number>(random.below(layout.size())));
    if (found && !found->outcome()) return *found;
  }
}

// Both distances of a position must be those of its best move. The moves are the referee's, not the solver's.
inline bool follows_from_its_moves(ai::endings::Tablebase& tables, const History& game,
                                   const ai::endings::Effort& effort) {
  using ai::endings::Value;
  const ai::endings::Proof proof = prove(tables, game, effort).value();
  const std::vector<ai::endings::ProvedMove> moves = prove_moves(tables, game, effort).value();
  const auto best_by = [&](auto worth) {
    int best = INT32_MIN;
    for (const ai::endings::ProvedMove& move : moves) best = std::max(best, worth(move.proof));
    return best == worth(proof);
  };
  const auto sign = [](Value value) { return static_cast<int>(value) - static_cast<int>(Value::Draw); };
  return best_by([&](const ai::endings::Proof& each) { return sign(each.value) * ai::win_in(each.plies); }) &&
         best_by([&](const ai::endings::Proof& each) {
           return each.in_this_game() == Value::Draw ? 0 : sign(each.value) * ai::win_in(each.race->needed);
         });
}

inline Checked check_against_moves(ai::endings::Tablebase& tables, Game game, int most_pieces, int samples) {
  const ai::endings::Effort effort{.solves_up_to = most_pieces};
  Checked checked;
  Random random(17);
  for (const ai::endings::Material& material : ai::endings::materials_up_to(game, most_pieces)) {
    const ai::endings::Layout layout(material);
    for (int sample = 0; sample < samples; ++sample) {
      // A move on, the other colour is to move, and may be able to take en passant.
      History played(random_position(layout, random));
      if (random.one_in(2)) played.play(random_move(played.position(), random));
      if (!played.outcome())
        checked.expect(follows_from_its_moves(tables, played, effort), played.position().fen());
    }
  }
  return checked;
}

}  // namespace hopscope::test
