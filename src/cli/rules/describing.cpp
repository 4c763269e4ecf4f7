// The commands that put a position or a move into words: show and explain.
#include <fmt/format.h>

#include "cli/flags/input.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/position_flags.hpp"
#include "cli/rules/commands.hpp"
#include "cli/rules/text_board.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::cli {
namespace {

struct ShowOptions {
  PositionRequest position;
  bool json = false;
};

struct ExplainOptions : ShowOptions {
  std::string move;
};

std::string outcome_sentence(const Wording& words, const Outcome& outcome) {
  return fmt::format("{} ({}). {}", words.verdict(outcome), result_text(outcome), words.cause(outcome));
}

Json position_json(const History& history) {
  const Wording words(history.game());
  const auto outcome = history.outcome();
  const auto warning = history.draw_warning();
  return {{"game", facts(history.game()).id},     {"fen", history.position().fen()},
          {"result", result_text(outcome)},       {"reason", outcome ? words.cause(*outcome) : ""},
          {"repetitions", history.repetitions()}, {"quiet_plies", history.position().quiet_plies()},
          {"draw_warning", warning.has_value()},  {"warning", warning ? words.warning(*warning) : ""}};
}

void print_position(const History& history, const Console& console) {
  const Position& position = history.position();
  const Wording words(history.game());
  console.print(text_board(position));
  console.print("FEN          " + position.fen());
  console.print(fmt::format("Repetitions  {} of {}", history.repetitions(), occurrences_to_draw));
  console.print(fmt::format("Quiet plies  {} of {}\n", position.quiet_plies(),
                            facts(history.game()).quiet_plies_to_draw));
  const auto outcome = history.outcome();
  console.print(outcome ? outcome_sentence(words, *outcome)
                        : fmt::format("{} to move.", words.side(position.side_to_move())));
  if (const auto warning = history.draw_warning()) console.print(words.warning(*warning));
}

Result<Status> show_position(const ShowOptions& options, const Console& console) {
  const auto history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  if (options.json) {
    print_json(position_json(*history), console);
  } else {
    print_position(*history, console);
  }
  return Status::Done;
}

std::string legal_move_text(const History& history, const Move& move) {
  const Wording words(history.game());
  std::vector<std::string> lines = words.explanation(history.position(), move);
  lines.insert(lines.begin(), write_move(history.position(), move) + " is legal.");
  if (const auto outcome = history.outcome_after(move)) lines.push_back(outcome_sentence(words, *outcome));
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string refused_move_text(std::string_view written, const MoveFault& fault) {
  const bool ambiguous = fault.kind == MoveFault::Kind::Ambiguous;
  return fmt::format("{} is {}. {}", written, ambiguous ? "ambiguous" : "not legal", fault.cause);
}

Result<Status> explain_move(const ExplainOptions& options, const Console& console) {
  const auto history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  const auto written = or_standard_input(options.move, console);
  if (!written) return fail(written.error());
  const auto move = read_move(history->position(), *written);
  if (!move && move.error().kind == MoveFault::Kind::Malformed) {
    return fail("the move " + text::quoted(*written), move.error().cause);
  }

  const std::string answer =
      move ? legal_move_text(*history, *move) : refused_move_text(*written, move.error());
  if (options.json) {
    Json json{{"legal", move.has_value()}, {"text", answer}};
    if (move) json["move"] = write_move(history->position(), *move);
    if (move) json["fen"] = history->position().after(*move).fen();
    print_json(json, console);
  } else {
    console.print(answer);
  }
  return Status::Done;
}

}  // namespace

void add_describing_commands(Program& program) {
  const auto [show, show_options] =
      program.add(show_position, "show", "Print the board, the result and the draw counters",
                  R"(--game chesskers --moves "e4 d5 exd5tc6")");
  add_json(show, show_options.json);
  add_position_flags(show, show_options.position);

  const auto [explain, options] =
      program.add(explain_move, "explain", "Go through a move hop by hop, or name the rule that it breaks",
                  R"(9-13 --moves "11-15 22-18")");
  add_operand(explain, "MOVE", options.move, "A move in any accepted notation");
  add_json(explain, options.json);
  add_position_flags(explain, options.position);
}

}  // namespace hopscope::cli
