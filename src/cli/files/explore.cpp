// The explore command: what a file's games played in a position, or which of them had some material or
// pattern.
#include <fmt/core.h>

#include "ai/openings/names.hpp"
#include "ai/openings/theory.hpp"
#include "cli/files/commands.hpp"
#include "cli/files/game_file.hpp"
#include "cli/flags/input.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/position_flags.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/exploring.hpp"

namespace hopscope::cli {
namespace {

struct ExploreOptions {
  GameFileFlags file;
  PositionRequest position;
  std::optional<std::string> material;
  std::optional<std::string> pattern;
  bool either_side = false;
  bool list = false;
  bool json = false;

  [[nodiscard]] bool is_for_a_position() const { return !material && !pattern; }
};

// The rules are the file's, unless --game or the kind of FEN says otherwise.
Result<History> explored_line(PositionRequest request, const Collection& file, const Console& console) {
  if (request.fen && request.moves != "-") {
    auto fen = or_standard_input(*request.fen, console);
    if (!fen) return fail(fen.error());
    request.fen = std::move(*fen);
  }
  for (std::size_t game = 0; game < file.size() && !request.game; ++game) {
    const Reading reading = file.open(game);
    const Game rules = reading.record.game();
    if (reading.has_position && (!request.fen || same_family(rules, game_of_fen(*request.fen))))
      request.game = facts(rules).id;
  }
  return requested_history(request, console);
}

Result<std::vector<PieceTest>> requested_tests(const ExploreOptions& options, Game rules) {
  const auto tests = [&](const auto& sought, const std::string& flag) -> Result<std::vector<PieceTest>> {
    if (!sought) return fail(sought.error().within(flag));
    return tests_for(*sought, options.either_side);
  };
  if (options.material) return tests(PieceCounts::read(rules, *options.material), "--material");
  if (options.pattern) return tests(PiecePattern::read(rules, *options.pattern), "--pattern");
  if (options.either_side) return fail("--either-side", "it needs --material or --pattern");
  return {};
}

Json with_tally(Json json, const ResultTally& tally) {
  json["games"] = tally.games;
  json["first_wins"] = tally.with(GameResult::FirstWins);
  json["draws"] = tally.with(GameResult::Draw);
  json["second_wins"] = tally.with(GameResult::SecondWins);
  return json;
}

void add_what_is_known(Json& json, const History& line) {
  const ai::Opening opening = ai::opening_of(line);
  json["opening"] = opening.name.empty() ? Json() : Json(opening.name);
  json["ballot"] = opening.ballot == nullptr ? Json() : Json(opening.ballot->written());
  const std::string theory = ai::theory_of_last_move(line, Notation::Canonical);
  json["theory"] = theory.empty() ? Json() : Json(theory);
}

Json listed_games(const Explored::File& file) {
  Json list = Json::array();
  for (const GameVisit& visit : file.visits) {
    const GameSummary game = file.indexed.games.summary(visit.game);
    list.push_back({{"game", visit.game + 1},
                    {"ply", visit.ply},
                    {"first_player", game.first_player},
                    {"second_player", game.second_player},
                    {"event", game.event},
                    {"result", game.result}});
  }
  return list;
}

void print_explored(const Json& json, const Console& console) {
  for (const char* field : {"opening", "ballot", "theory"}) {
    if (json.contains(field) && !json[field].is_null())
      console.print(fmt::format("{}: {}", text::capitalised(field), json[field].get<std::string>()));
  }
  const auto print_row = [&](std::string_view name, const Json& row) {
    const auto count = [&](const char* field) { return row[field].get<std::size_t>(); };
    console.print(fmt::format("{:<12} {:>7} {:>7} {:>7} {:>7}", name, count("games"), count("first_wins"),
                              count("draws"), count("second_wins")));
  };
  console.print(fmt::format("{:<12} {:>7} {:>7} {:>7} {:>7}", "move", "games", "1-0", "draws", "0-1"));
  for (const Json& move : json["moves"]) print_row(move["move"].get<std::string>(), move);
  print_row("all", json);
  if (!json.contains("list")) return;
  for (const Json& game : json["list"]) {
    std::string line;
    for (const Json& cell : game) line += (cell.is_string() ? cell.get<std::string>() : cell.dump()) + '\t';
    console.print(line.substr(0, line.size() - 1));
  }
}

Result<Status> explore_file(const ExploreOptions& options, const Console& console) {
  if (options.file.path == "-" && (options.position.fen == "-" || options.position.moves == "-"))
    return fail("", "standard input is already taken by the file");
  GameFileFlags file = options.file;
  file.game = game_with_id(options.position.game.value_or(""));
  auto collection = requested_collection(file, console);
  if (!collection) return fail(collection.error());
  const auto line = explored_line(options.position, *collection, console);
  if (!line) return fail(line.error());
  const auto tests = requested_tests(options, line->game());
  if (!tests) return fail(tests.error());
  if (const auto faulty = static_cast<long long>(collection->faulty_games()); faulty > 0) {
    console.say(text::counted(faulty, "game has a fault", "games have faults") +
                ", which check lists; no move after a fault is counted");
  }

  const std::array files{IndexedGames::of({std::make_shared<const Collection>(std::move(*collection))})};
  const Explored explored =
      options.is_for_a_position() ? explore(files, line->position()) : explore(files, line->game(), *tests);
  Json json = with_tally(Json::object(), explored.tally);
  json["moves"] = Json::array();
  for (const ExploredMove& played : explored.moves)
    json["moves"].push_back(with_tally({{"move", write_move(line->position(), played.move)}}, played.tally));
  if (options.is_for_a_position()) add_what_is_known(json, *line);
  if (options.list) json["list"] = listed_games(explored.files.front());
  options.json ? print_json(json, console) : print_explored(json, console);
  return Status::Done;
}

}  // namespace

void add_explore_command(Program& program) {
  const auto [command, options] = program.add(
      explore_file, "explore", "Show what a file's games played in a position, and how they ended",
      "games.pdn --moves \"11-15 23-19\"");
  add_operand(command, "FILE", options.file.path, "A PDN or PGN file, or - for standard input");
  add_position_flags(command, options.position);
  add_text(command, "--material", options.material,
           R"(Find the games that had these pieces, the first player's first: "2M K v 2K", "KR v KN")")
      ->type_name("PIECES")
      ->excludes("--fen", "--moves");
  add_text(command, "--pattern", options.pattern,
           R"(Find the games that had these pieces on these squares: "14 K5 v 18 -23", "Ne3 v f7")")
      ->type_name("SQUARES")
      ->excludes("--fen", "--moves", "--material");
  add_switch(command, "--either-side", options.either_side,
             "Find the material or pattern with the sides swapped too");
  add_switch(command, "--list", options.list, "List the games: number, ply, players, event and result");
  add_encoding(command, options.file.encoding);
  add_json(command, options.json);
}

}  // namespace hopscope::cli
