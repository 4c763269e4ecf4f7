#include "cli/flags/position_flags.hpp"

#include "cli/flags/input.hpp"

namespace hopscope::cli {

void add_position_flags(CLI::App& command, PositionRequest& request) {
  limit_to(add_text(command, "--game", request.game, "The rules to play by")->type_name("GAME"), game_ids());
  add_text(command, "--fen", request.fen, "The position to start from; a chess FEN means chesskers")
      ->type_name("FEN");
  add_text(command, "--moves", request.moves, "Moves to play first, in any accepted notation")
      ->type_name("\"M1 M2 ...\"");
}

Result<History> requested_history(PositionRequest request, const Console& console) {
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
