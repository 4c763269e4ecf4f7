// hopscope-cli match: its flags, its progress bar and its report.
#include "ai/match/match.hpp"

#include <charconv>

#include <fmt/core.h>

#include "cli/arena/commands.hpp"
#include "cli/arena/contestants.hpp"
#include "cli/arena/progress_bar.hpp"
#include "cli/files/growing_file.hpp"
#include "cli/game_flag.hpp"
#include "cli/input.hpp"
#include "cli/json_output.hpp"
#include "posix/processes.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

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

Result<ai::Match> requested_match(const Arguments& arguments) {
  ai::Match match{.game = requested_game(arguments),
                  .pairs = static_cast<int>((arguments.number("--games").value() + 1) / 2),
                  .jobs = static_cast<int>(arguments.number("--jobs").value()),
                  .seed = static_cast<std::uint64_t>(arguments.number("--seed").value()),
                  .uses_openings = !arguments.has("--from-start"),
                  .patience = std::chrono::milliseconds(arguments.number("--patience").value()),
                  .launcher = posix::start_engine};
  for (std::size_t i = 0; const char* name : {"FIRST", "SECOND"}) {
    auto contestant = read_contestant(arguments.text(name).value(), match.game);
    if (!contestant) return fail(contestant.error().within(name));
    match.contestants[i++] = std::move(*contestant);
  }
  if (const auto written = arguments.text("--sprt")) {
    const auto sprt = read_sprt(*written);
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

// What the games show beside the score.
struct Sidelights {
  int forfeits = 0;
  int stopped_moves = 0;
  int first_side_half_points = 0;
};

void print_match(const ai::Match& match, const ai::MatchScore& score, Sidelights sidelights, bool as_json,
                 const Console& console) {
  const int forfeits = sidelights.forfeits;
  const double first_side_share = sidelights.first_side_half_points / (2.0 * score.games());
  const int distinct_games = score.games() - score.repeated_games;
  if (as_json) {
    const ai::Elo elo = ai::elo_of(score);
    Json json{{"games", score.games()}, {"wins", score.wins},
              {"draws", score.draws},   {"losses", score.losses},
              {"forfeits", forfeits},   {"score", score.share()},
              {"elo", elo.difference},  {"elo_low", elo.low},
              {"elo_high", elo.high},   {"first_side_score", first_side_share}};
    json["distinct_games"] = distinct_games;
    json["stopped_moves"] = sidelights.stopped_moves;
    if (match.sprt)
      json["sprt"] = {{"verdict", verdict_name(match.sprt->verdict(score))},
                      {"llr", match.sprt->log_likelihood_ratio(score)}};
    return print_json(json, console);
  }
  console.print(fmt::format("{} against {}, {}: {}", match.contestants[0].name, match.contestants[1].name,
                            text::counted(score.games(), "game"), score_line(score)));
  console.print(fmt::format("the side that moves first scored {:.1f}%", 100 * first_side_share));
  if (score.repeated_games > 0) {
    console.print(fmt::format("only {} of the {} games {}; repeated pairs count once, so the Elo rests on {}",
                              distinct_games, score.games(), distinct_games == 1 ? "differs" : "differ",
                              text::counted(score.rated_pairs(), "pair")));
  }
  if (sidelights.stopped_moves > 0)
    console.print(text::counted(sidelights.stopped_moves, "move") +
                  " came only after --patience ran out and stop was sent");
  if (forfeits > 0) console.print(text::counted(forfeits, "game") + " ended in a forfeit");
  if (match.sprt) {
    console.print(fmt::format("SPRT of {} against {} Elo: {} (LLR {:.2f}, bounds ±{:.2f})", match.sprt->high,
                              match.sprt->low, verdict_name(match.sprt->verdict(score)),
                              match.sprt->log_likelihood_ratio(score), ai::Sprt::bound()));
  }
}

Result<Status> run_match(const Arguments& arguments, const Console& console) {
  const auto match = requested_match(arguments);
  if (!match) return fail(match.error());
  std::optional<GrowingFile> file;
  if (const auto path = arguments.text("--save")) {
    auto opened = GrowingFile::open(*path, arguments, console);
    if (!opened) return fail(opened.error());
    file = std::move(*opened);
  }

  Result<void> saved;
  Sidelights sidelights;
  bool shows_progress = false;
  const auto score = ai::play_match(*match, [&](const auto& games, const ai::MatchScore& so_far) {
    sidelights.first_side_half_points += games[0].half_points + (2 - games[1].half_points);
    for (const ai::MatchGame& game : games) {
      if (file && saved) saved = file->add(game.record);
      sidelights.stopped_moves += game.stopped_moves;
      if (game.forfeit.empty()) continue;
      ++sidelights.forfeits;
      console.err << '\n';
      console.say(fmt::format("game {}: {}", game.record.tag("Round"), game.forfeit));
    }
    shows_progress = true;
    show_progress(so_far.games(), 2 * match->pairs, score_line(so_far), console);
    return saved.has_value();
  });
  if (shows_progress) console.err << '\n';
  if (!score) return fail(score.error());
  print_match(*match, *score, sidelights, arguments.has("--json"), console);
  if (!saved) return fail(saved.error().place, saved.error().cause + ", so the match was cut short");
  return Status::Done;
}

}  // namespace

Command match_command() {
  return {
      .name = "match",
      .summary = "Play two engines against each other, and rate the first",
      .example = R"(level=6 "movetime=20,uci=./my-engine" --game chesskers --save games.pgn)",
      .parameters =
          {{.name = "FIRST",
            .help = "A player: KEY=VALUE,... with one of level, nodes, depth and movetime; perhaps "
                    "without, with, noise, seed and weights; and last, for an outside engine, uci=COMMAND"},
           {.name = "SECOND", .help = "The other player"},
           game_option("The rule set", Game::Checkers),
           number_option("--games", "How many games, rounded up to whole pairs", {1, 10'000'000}, 100),
           jobs_option(),
           number_option("--seed", "Picks the openings", {}, 0),
           number_option("--patience",
                         "How long an outside engine may overrun, or with no time limit be silent",
                         {1, 86'400'000}, 10'000, "MS"),
           {.name = "--from-start",
            .help = "Use no openings, so that only the players' noise varies the games"},
           {.name = "--sprt",
            .help = "Stop once the first player is shown to lead by HIGH Elo, or by only LOW",
            .value = "LOW,HIGH"},
           {.name = "--save", .help = "Append the games to this PDN or PGN file", .value = "FILE"},
           encoding_option(),
           json_switch()},
      .action = run_match};
}

}  // namespace hopscope::cli
