// hopscope-cli match: its flags, its progress bar and its report.
#include "ai/match/match.hpp"

#include <charconv>

#include <fmt/core.h>

#include "cli/arena/commands.hpp"
#include "cli/arena/contestants.hpp"
#include "cli/arena/progress_bar.hpp"
#include "cli/files/growing_file.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/input.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/position_flags.hpp"
#include "posix/processes.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

struct MatchOptions {
  std::array<std::string, 2> players;
  PositionRequest position;
  int games = 100;
  int jobs = 1;
  std::uint64_t seed = 0;
  int patience = 10'000;
  bool from_start = false;
  bool random_openings = false;
  bool adjudicate = false;
  int tables = 0;
  std::optional<std::string> sprt;
  std::optional<std::string> save;
  std::string encoding;
  bool json = false;
};

Result<ai::Sprt> read_sprt(std::string_view written) {
  const auto parts = text::split(written, ',');
  const auto read = [](std::string_view part, double& elo) {
    const auto [end, error] = std::from_chars(part.begin(), part.end(), elo);
    return error == std::errc() && end == part.end() && std::abs(elo) <= 2000;
  };
  ai::Sprt sprt;
  if (parts.size() == 2 && read(parts[0], sprt.low) && read(parts[1], sprt.high) && sprt.low < sprt.high)
    return sprt;
  return fail("--sprt", text::quoted(written) + " is not two Elo differences in rising order, such as 0,10");
}

Result<ai::Match> requested_match(const MatchOptions& options, const Console& console) {
  const auto start = requested_history(options.position, console);
  if (!start) return fail(start.error());
  if (start->outcome()) return fail(options.position.moves ? "--moves" : "--fen", "the game is already over");
  const bool has_start = options.from_start || options.position.fen || options.position.moves;
  ai::Match match{.game = start->game(),
                  .pairs = (options.games + 1) / 2,
                  .jobs = options.jobs,
                  .seed = options.seed,
                  .random_openings = options.random_openings,
                  .adjudication = {.by_scores = options.adjudicate, .by_tables = options.tables},
                  .start = has_start ? std::optional(*start) : std::nullopt,
                  .patience = std::chrono::milliseconds(options.patience),
                  .launcher = posix::start_engine};
  for (std::size_t i = 0; const char* name : {"FIRST", "SECOND"}) {
    auto contestant = read_contestant(options.players[i], match.game);
    if (!contestant) return fail(contestant.error().within(name));
    match.contestants[i++] = std::move(*contestant);
  }
  if (options.sprt) {
    const auto sprt = read_sprt(*options.sprt);
    if (!sprt) return fail(sprt.error());
    match.sprt = *sprt;
  }
  return match;
}

std::string score_line(const ai::MatchScore& score) {
  const ai::Elo elo = ai::elo_of(score);
  return fmt::format("+{} ={} -{}, {:.1f}%, Elo {:+.0f} (95%: {:+.0f} to {:+.0f})", score.wins, score.draws,
                     score.losses, 100 * score.share(), elo.difference, elo.low, elo.high);
}

std::string_view verdict_name(ai::Sprt::Verdict verdict) {
  if (verdict == ai::Sprt::Verdict::Undecided) return "undecided";
  return verdict == ai::Sprt::Verdict::High ? "passed" : "failed";
}

// What the report counts besides the score.
struct MatchTotals {
  std::array<std::string, 2> names;
  int forfeits = 0;
  int stopped_moves = 0;
  int first_side_half_points = 0;
};

void print_match(const ai::Match& match, const ai::MatchScore& score, const MatchTotals& totals, bool as_json,
                 const Console& console) {
  const int forfeits = totals.forfeits;
  const double first_side_share = totals.first_side_half_points / (2.0 * score.games());
  const int distinct_games = score.games() - score.repeated_games;
  if (as_json) {
    const ai::Elo elo = ai::elo_of(score);
    Json json{{"games", score.games()}, {"wins", score.wins},
              {"draws", score.draws},   {"losses", score.losses},
              {"forfeits", forfeits},   {"score", score.share()},
              {"elo", elo.difference},  {"elo_low", elo.low},
              {"elo_high", elo.high},   {"first_side_score", first_side_share}};
    json["players"] = totals.names;
    json["distinct_games"] = distinct_games;
    json["stopped_moves"] = totals.stopped_moves;
    if (match.sprt)
      json["sprt"] = {{"verdict", verdict_name(match.sprt->verdict(score))},
                      {"llr", match.sprt->log_likelihood_ratio(score)}};
    return print_json(json, console);
  }
  console.print(fmt::format("{} against {}, {}: {}", totals.names[0], totals.names[1],
                            text::counted(score.games(), "game"), score_line(score)));
  console.print(fmt::format("the side that moves first scored {:.1f}%", 100 * first_side_share));
  if (score.repeated_games > 0) {
    console.print(fmt::format("only {} of the {} games {}; repeated pairs count once, so the Elo rests on {}",
                              distinct_games, score.games(), distinct_games == 1 ? "differs" : "differ",
                              text::counted(score.rated_pairs(), "pair")));
  }
  if (totals.stopped_moves > 0)
    console.print(text::counted(totals.stopped_moves, "move") +
                  " came only after --patience ran out and stop was sent");
  if (forfeits > 0) console.print(text::counted(forfeits, "game") + " ended in a forfeit");
  if (match.sprt) {
    console.print(fmt::format("SPRT of {} against {} Elo: {} (LLR {:.2f}, bounds ±{:.2f})", match.sprt->high,
                              match.sprt->low, verdict_name(match.sprt->verdict(score)),
                              match.sprt->log_likelihood_ratio(score), ai::Sprt::bound()));
  }
}

Result<Status> run_match(const MatchOptions& options, const Console& console) {
  auto match = requested_match(options, console);
  if (!match) return fail(match.error());
  CachedTables cache(console, CachedTables::unlimited_memory);
  if (const auto solved = cache.solve_all(match->game, options.tables, options.jobs); !solved)
    return fail(solved.error().within("--tables"));
  match->adjudication.tables = cache.tables();
  std::optional<GrowingFile> file;
  if (options.save) {
    auto opened = GrowingFile::open(*options.save, options.encoding, console);
    if (!opened) return fail(opened.error());
    file = std::move(*opened);
  }

  Result<void> saved;
  MatchTotals totals;
  bool shows_progress = false;
  const auto score = ai::play_match(*match, [&](const auto& games, const ai::MatchScore& so_far) {
    totals.names = games[0].names;
    totals.first_side_half_points += games[0].half_points + (2 - games[1].half_points);
    for (const ai::MatchGame& game : games) {
      if (file && saved) saved = file->add(game.record);
      totals.stopped_moves += game.stopped_moves;
      if (game.forfeit.empty()) continue;
      ++totals.forfeits;
      console.err << '\n';
      console.say(fmt::format("game {}: {}", game.record.tag("Round"), game.forfeit));
    }
    shows_progress = true;
    show_progress(so_far.games(), 2 * match->pairs, score_line(so_far), console);
    return saved.has_value();
  });
  if (shows_progress) console.err << '\n';
  if (!score) return fail(score.error());
  print_match(*match, *score, totals, options.json, console);
  if (!saved) return fail(saved.error().place, saved.error().cause + ", so the match was cut short");
  return Status::Done;
}

}  // namespace

void add_match_command(Program& program) {
  const auto [command, options] =
      program.add(run_match, "match", "Play two engines against each other, and rate the first",
                  R"(level=6 "movetime=20,uci=./my-engine" --game chesskers --save games.pgn)");
  add_operand(command, "FIRST", options.players[0],
              "A player: KEY=VALUE,... with one of level, nodes, depth, movetime and "
              "tc=[MOVES/]SECONDS[+SECONDS]; perhaps "
              "without, with, noise, seed, weights and tuning.NAME; and for an outside engine any "
              "option.NAME=VALUE, and "
              "last uci=COMMAND");
  add_operand(command, "SECOND", options.players[1], "The other player");
  add_position_flags(command, options.position);
  add_number(command, "--games", options.games, "How many games, rounded up to whole pairs", 1, 10'000'000);
  add_jobs(command, options.jobs);
  add_number(command, "--seed", options.seed, "Picks the openings");
  add_number(command, "--patience", options.patience,
             "How long an outside engine may overrun, or with no time limit be silent", 1, 86'400'000)
      ->type_name("MS");
  add_switch(command, "--from-start", options.from_start,
             "Use no openings, so that only the players' noise varies the games");
  add_switch(command, "--random-openings", options.random_openings,
             "Start from random level openings, and not from the three-move ballots");
  add_switch(command, "--adjudicate", options.adjudicate,
             "End a game once both players have long called it level, or won");
  add_number(command, "--tables", options.tables, "End a game by the exact tables at this many pieces", 0,
             32);
  add_text(command, "--sprt", options.sprt,
           "Stop once the first player is shown to lead by HIGH Elo, or by only LOW")
      ->type_name("LOW,HIGH");
  add_text(command, "--save", options.save, "Append the games to this PDN or PGN file")->type_name("FILE");
  add_encoding(command, options.encoding);
  add_json(command, options.json);
}

}  // namespace hopscope::cli
