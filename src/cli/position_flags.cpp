#include "cli/position_flags.hpp"

#include "cli/game_flag.hpp"
#include "cli/input.hpp"
#include "rules/position_request.hpp"

namespace hopscope::cli {

std::vector<Parameter> with_position_flags(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {game_option("The rules to play by"),
       {.name = "--fen", .help = "The position to start from; a chess FEN means chesskers", .value = "FEN"},
       {.name = "--moves",
        .help = "Moves to play first, in any accepted notation",
        .value = "\"M1 M2 ...\""}});
  return parameters;
}

Result<History> requested_history(const Arguments& arguments, const Console& console) {
  PositionRequest request{arguments.text("--game"), arguments.text("--fen"), arguments.text("--moves")};
  if (request.fen == "-" && request.moves == "-") {
    return fail("--moves", "standard input is already taken by --fen");
  }
  for (std::optional<std::string>* flag : {&request.fen, &request.moves}) {
    if (!*flag) continue;
    auto value = or_standard_input(**flag, console);
    if (!value) return fail(value.error());
    *flag = std::move(*value);
  }
  std::vector<std::string> notes;
  auto history = resolve(request, &notes);
  for (const std::string& note : notes) console.say(note);
  return history;
}

}  // namespace hopscope::cli
