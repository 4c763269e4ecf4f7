// The commands that ask the engine: best, why and trace.
#include <algorithm>

#include <fmt/format.h>

#include "ai/endings/verdict_wording.hpp"
#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/why_not.hpp"
#include "ai/trace/wording.hpp"
#include "cli/engine/commands.hpp"
#include "cli/engine/trace_input.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/search_flags.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::cli {
namespace {

struct BestOptions {
  SearchFlags search;
  bool json = false;
};

struct WhyOptions : BestOptions {
  std::string move;
};

struct TraceOptions {
  SearchFlags search;
  std::string format = "json";
  int plies = 2;
  std::optional<std::string> from;
  std::string encoding;
};

Json best_json(const Position& position, const ai::SearchResult& result) {
  Json lines = Json::array();
  for (const ai::ScoredLine& line : result.lines) {
    lines.push_back(
        {{"score", line.score}, {"pv", write_moves(position, line.moves)}, {"incomplete", line.incomplete}});
  }
  return {{"move", result.move ? Json(write_move(position, *result.move)) : Json()},
          {"score", result.score},
          {"depth", result.depth},
          {"nodes", result.nodes},
          {"pv", write_moves(position, result.pv)},
          {"incomplete", result.incomplete},
          {"lines", lines}};
}

void print_best(const Position& position, const ai::SearchResult& result, const Console& console) {
  console.print(write_move(position, result.move.value()));
  console.print(
      fmt::format("depth {}, {}", result.depth, text::counted(static_cast<long long>(result.nodes), "node")));
  for (const ai::ScoredLine& line : result.lines) {
    console.print(fmt::format("{}{}  {}", ai::score_text(line.score), line.incomplete ? " (incomplete)" : "",
                              write_line(position, line.moves, Notation::Canonical)));
  }
}

Result<Status> find_best(const BestOptions& options, const Console& console) {
  return requested_search(options.search, console).map([&](const SearchRequest& request) {
    const Position& position = request.history.position();
    const ai::SearchResult result = ai::search(request.history, request.settings);
    if (!result.move) {
      const auto outcome = position.outcome();
      console.say("there is no legal move." +
                  (outcome ? " " + Wording(position.game()).cause(*outcome) : ""));
    }
    if (options.json) {
      print_json(best_json(position, result), console);
    } else if (result.move) {
      print_best(position, result, console);
    }
    return Status::Done;
  });
}

std::string why_text(const Position& position, const ai::WhyNot& why) {
  std::string text = why.verdict + "\n";
  if (const std::vector<Move> replies = why.refutation(); !replies.empty()) {
    text += fmt::format("{}: {}\n", why.line.score < why.best.score ? "The refutation" : "It expects",
                        write_line(position.after(why.move()), replies, Notation::Canonical));
  }
  if (why.line.incomplete || why.best.incomplete) text += fmt::format("{}\n", ai::incomplete_gloss.meaning);
  return text + why.treatment;
}

std::string proved_text(const Position& position, const ai::endings::Verdict& verdict) {
  const ai::endings::VerdictWording said{position, verdict, Wording(position.game()), Notation::Canonical};
  return fmt::format("{}\nThe proved line: {}\nBy search alone:\n", said.both(),
                     write_line(position, verdict.played.moves, Notation::Canonical));
}

Json proved_json(const Position& position, const ai::endings::Verdict& verdict) {
  Json keeping = Json::array();
  for (const Move& move : verdict.keeping_moves) keeping.push_back(write_move(position, move));
  return {{"result", name_of(verdict.played.proof.in_this_game())},
          {"best_result", name_of(verdict.best.proof.in_this_game())},
          {"keeping_moves", keeping},
          {"line", write_moves(position, verdict.played.moves)}};
}

Result<Status> ask_why(const WhyOptions& options, const Console& console) {
  const auto written = or_standard_input(options.move, console);
  if (!written) return fail(written.error());
  const auto request = requested_search(options.search, console);
  if (!request) return fail(request.error());
  const Position& position = request->history.position();
  const auto move = read_move(position, *written);
  if (!move) return fail(text::quoted(*written), move.error().cause);

  const ai::WhyNot why = ai::why_not(ai::trace_search(request->history, request->settings), *move);
  CachedTables cache(console);
  const auto verdict = verdict_on(cache.lookup(position.game()), request->history, *move);
  const std::string text = (verdict ? proved_text(position, *verdict) : "") + why_text(position, why);
  if (!options.json) {
    console.print(text);
    return Status::Done;
  }
  print_json({{"move", write_move(position, *move)},
              {"score", why.line.score},
              {"best", write_move(position, why.best.moves.front())},
              {"best_score", why.best.score},
              {"refutation", write_moves(position.after(*move), why.refutation())},
              {"text", text},
              {"proved", verdict ? proved_json(position, *verdict) : Json()},
              {"depth", why.depth},
              {"incomplete", why.line.incomplete || why.best.incomplete}},
             console);
  return Status::Done;
}

Result<ai::Trace> requested_trace(const TraceOptions& options, const Console& console) {
  if (options.from) return trace_in(*options.from, options.encoding, console);
  const auto request = requested_search(options.search, console);
  if (!request) return fail(request.error());
  auto trace = ai::trace_plies(request->history, request->settings, options.plies, ai::most_exported_nodes);
  if (trace) return std::move(*trace);
  return fail(
      "--plies",
      fmt::format("the tree would pass the limit of {} nodes; ask for fewer plies or a smaller search",
                  text::grouped(ai::most_exported_nodes)));
}

Result<Status> print_trace(const TraceOptions& options, const Console& console) {
  return requested_trace(options, console).map([&](const ai::Trace& trace) {
    console.out << (options.format == "dot" ? ai::trace_dot(trace, trace.deciding_root(), options.plies)
                                            : ai::trace_json(trace));
    const std::optional<Fault>& flaw = trace.notes().first_flaw;
    if (flaw) console.say(flaw->within(input_name(options.from.value())).message());
    return flaw ? Status::BadInput : Status::Done;
  });
}

}  // namespace

void add_searching_commands(Program& program) {
  const auto [best, best_options] = program.add(find_best, "best", "Search for the best move",
                                                R"(--game chesskers --moves "e4 c5" --level 8)");
  add_json(best, best_options.json);
  add_search_flags(best, best_options.search);

  const auto [why, why_options] =
      program.add(ask_why, "why", "Say why the engine did or did not choose a move",
                  R"(9-14 --moves "11-15 23-18" --nodes 100000)");
  add_operand(why, "MOVE", why_options.move, "A legal move, in any accepted notation");
  add_json(why, why_options.json);
  add_search_flags(why, why_options.search);

  const auto [trace, options] = program.add(print_trace, "trace", "Print the search tree",
                                            "--depth 4 --format dot | dot -Tsvg > tree.svg");
  limit_to(trace.add_option("--format", options.format, "How to write the tree")->type_name("FORMAT"),
           {"json", "dot"}, options.format);
  add_number(trace, "--plies", options.plies, "How far below the root to go", 0, ai::deepest_trace);
  CLI::Option* from =
      add_text(trace, "--from", options.from, "Check and print a JSON trace, instead of searching")
          ->type_name("FILE");
  add_encoding(trace, options.encoding);
  add_search_flags(trace, options.search);
  for (const char* budget : budget_flags) from->excludes(budget);
}

}  // namespace hopscope::cli
