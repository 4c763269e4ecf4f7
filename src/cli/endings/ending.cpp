// hopscope-cli ending: the exact result of a position and of each of its moves.
#include "ai/endings/wording.hpp"
#include "cli/endings/commands.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/position_flags.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

using ai::endings::Proof;
using ai::endings::ProvedMove;

struct EndingOptions {
  PositionRequest position;
  int threads = 1;
  bool json = false;
};

Json proof_json(const Proof& proof) {
  return {{"result", name_of(proof.value)},
          {"plies", proof.value == ai::endings::Value::Draw ? Json() : Json(proof.plies)},
          {"in_this_game", name_of(proof.in_this_game())},
          {"plies_needed", proof.race ? Json(proof.race->needed) : Json()},
          {"plies_left", proof.race ? Json(proof.race->left) : Json()}};
}

Json ending_json(const Position& position, const Proof& proof, std::span<const ProvedMove> moves,
                 std::span<const Move> line) {
  Json json = proof_json(proof);
  json["moves"] = Json::array();
  for (const ProvedMove& each : moves) {
    Json& added = json["moves"].emplace_back(Json{{"move", write_move(position, each.move)}});
    added.update(proof_json(each.proof));
  }
  json["line"] = write_moves(position, line);
  return json;
}

Result<Status> solve_ending(const EndingOptions& options, const Console& console) {
  const Result<History> history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  const Position& position = history->position();
  if (const auto checked = ai::endings::check_is_an_ending(position); !checked) return fail(checked.error());

  CachedTables cache(console);
  const auto effort = cache.effort(count(position.occupied()), options.threads);
  const Proof proof = prove(*cache.tables(), *history, effort).value();
  const std::vector<ProvedMove> moves = prove_moves(*cache.tables(), *history, effort).value();
  const std::vector<Move> line = perfect_line(*cache.tables(), *history, effort).value();
  if (options.json) {
    print_json(ending_json(position, proof, moves, line), console);
    return Status::Done;
  }
  const Wording wording(position.game());
  console.print(proof_sentence(proof, position.side_to_move(), wording));
  if (proof.race) console.print(race_sentence(proof, position.side_to_move(), wording));
  for (const ProvedMove& each : moves)
    console.print(fmt::format("  {:<12} {}", write_move(position, each.move), proof_text(each.proof)));
  if (!line.empty()) console.print(write_line(position, line, Notation::Canonical));
  return Status::Done;
}

}  // namespace

void add_ending_command(Program& program) {
  const auto [command, options] =
      program.add(solve_ending, "ending", "Give the exact result of an ending, solving it first",
                  "--fen W:WK19,K23:B12,K28");
  add_position_flags(command, options.position);
  add_solving_threads(command, options.threads);
  add_json(command, options.json);
}

}  // namespace hopscope::cli
