#include "ai/endings/proof.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "ai/endings/prober.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai::endings {
namespace {

int score_of(Value value, int plies) {
  if (value == Value::Draw) return draw_score;
  return value == Value::Win ? win_in(plies) : loss_in(plies);
}

Proof proof_of(Prober& prober, const History& history) {
  const Position& position = history.position();
  const int score = prober.score_of(position);
  if (score == draw_score) return {};
  Proof proof{.value = score > 0 ? Value::Win : Value::Loss, .plies = plies_to_end(score)};
  if (const auto outcome = history.outcome()) {
    if (!outcome->winner) proof.cut_short_by = outcome->ending;
    return proof;
  }

  const Side winner = score > 0 ? position.side_to_move() : opponent(position.side_to_move());
  const int left = facts(position.game()).quiet_plies_to_draw - position.quiet_plies();
  std::optional<int> needed = prober.plies_to_reset(History(position), winner);
  if (!needed || *needed > left) {
    proof.cut_short_by = Ending::QuietPlies;
  } else if (needed = prober.plies_to_reset(history, winner); !needed) {
    proof.cut_short_by = Ending::Repetition;
  }
  if (needed) proof.race = Race{*needed, left};
  return proof;
}

// Leaves `history` as it was.
Proof proof_of(Prober& prober, History& history, const Move& move) {
  const int left = facts(history.game()).quiet_plies_to_draw - history.position().quiet_plies();
  history.play(move);
  Proof proof = proof_of(prober, history);
  const bool is_quiet = history.position().quiet_plies() > 0;
  history.undo();
  proof.value = for_opponent(proof.value);
  if (proof.value == Value::Draw) return proof;
  ++proof.plies;
  if (proof.race && is_quiet) {
    proof.race = Race{proof.race->needed + 1, left};
  } else {
    proof.race = proof.cut_short_by ? std::nullopt : std::optional(Race{1, left});
  }
  return proof;
}

std::vector<ProvedMove> proved_moves(Prober& prober, History history) {
  std::vector<ProvedMove> moves;
  for (Move& move : legal_moves(history.position(), SIZE_MAX)) {
    const Proof proof = proof_of(prober, history, move);
    moves.push_back({std::move(move), proof});
  }
  std::ranges::stable_sort(moves, std::greater{}, [](const ProvedMove& each) {
    return std::tuple(each.proof.score(), score_of(each.proof.value, each.proof.plies));
  });
  return moves;
}

template <class Ask>
auto answer(Tablebase& tables, const History& history, const Effort& effort, Ask ask)
    -> std::optional<std::invoke_result_t<Ask, Prober&>> {
  if (!check_is_an_ending(history.position())) return std::nullopt;
  Prober prober(tables, effort);
  // The position's own table comes first, since solving it solves all the rest.
  prober.entry_of(history.position());
  if (prober.has_failed()) return std::nullopt;
  auto found = ask(prober);
  return prober.has_failed() ? std::nullopt : std::optional(std::move(found));
}

class SolvedTables : public KnownEndings {
 public:
  SolvedTables(std::shared_ptr<Tablebase> tables, int most_pieces, const Effort& effort)
      : tables_(std::move(tables)), most_pieces_(most_pieces), prober_(*tables_, effort) {}

  [[nodiscard]] int most_pieces() const override { return most_pieces_; }

  std::optional<int> score(const Position& position) override {
    const std::optional<Entry> entry = prober_.entry_of(position);
    if (!entry) return std::nullopt;
    return entry->score_with(facts(position.game()).quiet_plies_to_draw);
  }

 private:
  std::shared_ptr<Tablebase> tables_;
  int most_pieces_;
  Prober prober_;
};

}  // namespace

std::string_view name_of(Value value) {
  constexpr std::array<std::string_view, 3> names{"loss", "draw", "win"};
  return names[static_cast<std::size_t>(value)];
}

int Proof::score() const { return score_of(in_this_game(), plies); }

Result<void> check_is_an_ending(const Position& position) {
  if (position.is_practice_diagram()) return fail("", "a position without kings has no result");
  const int most = reach_of[position.game()].on_request;
  if (const int pieces = count(position.occupied()); pieces > most) {
    return fail("", fmt::format("there are {} pieces, and {} endings are solved with at most {}", pieces,
                                facts(position.game()).id, most));
  }
  return {};
}

std::optional<Proof> prove(Tablebase& tables, const History& history, const Effort& effort) {
  return answer(tables, history, effort, [&](Prober& prober) { return proof_of(prober, history); });
}

std::optional<std::vector<ProvedMove>> prove_moves(Tablebase& tables, const History& history,
                                                   const Effort& effort) {
  return answer(tables, history, effort, [&](Prober& prober) { return proved_moves(prober, history); });
}

std::optional<std::vector<Move>> perfect_line(Tablebase& tables, const History& history,
                                              const Effort& effort) {
  return answer(tables, history, effort, [&](Prober& prober) {
    History game = history;
    while (!game.outcome() && prober.score_of(game.position()) != draw_score && !prober.has_failed())
      game.play(proved_moves(prober, game).front().move);
    const std::span<const Move> line = game.moves().subspan(history.plies());
    return std::vector(line.begin(), line.end());
  });
}

std::shared_ptr<KnownEndings> known_endings(std::shared_ptr<Tablebase> tables, int most_pieces,
                                            const Effort& effort) {
  return std::make_shared<SolvedTables>(std::move(tables), most_pieces, effort);
}

}  // namespace hopscope::ai::endings
