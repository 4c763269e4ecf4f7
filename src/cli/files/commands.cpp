// The commands that work on game files: check and convert.
#include <fmt/core.h>

#include "cli/files/game_file.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

Status verdict_on(const Collection& collection, const Console& console) {
  if (collection.faulty_games() == 0) return Status::Done;
  console.say(fmt::format("faults in {} of {}", text::grouped(collection.faulty_games()),
                          text::counted(static_cast<long long>(collection.size()), "game")));
  return Status::BadInput;
}

Result<Status> check_games(const Arguments& arguments, const Console& console) {
  return requested_collection(arguments, console).map([&](const Collection& collection) {
    for (std::size_t game = 0; game < collection.size() && console.can_print(); ++game) {
      const GameSummary summary = collection.summary(game);
      const std::string fen = collection.final_fen(game);
      console.print(fmt::format("{}\t{}\t{}\t{}", game + 1, summary.plies, fen.empty() ? "-" : fen,
                                summary.has_fault ? collection.fault(game) : "ok"));
      say_notes(collection, game, console);
    }
    return verdict_on(collection, console);
  });
}

Result<Status> convert_games(const Arguments& arguments, const Console& console) {
  return requested_collection(arguments, console).map([&](const Collection& collection) {
    for (std::size_t game = 0; game < collection.size() && console.can_print(); ++game) {
      console.out << (game > 0 ? "\n" : "") << collection.written(game);
      say_notes(collection, game, console);
      if (const std::string fault = collection.fault(game); !fault.empty()) {
        console.say(fmt::format("game {} is copied as it stands: {}", game + 1, fault));
      }
    }
    return verdict_on(collection, console);
  });
}

}  // namespace

CommandGroup files_commands() {
  return {"Game files",
          {{.name = "check",
            .summary = "Replay every game: its number, plies, final FEN, and ok or its fault",
            .example = "games.pdn",
            .parameters = with_game_file(),
            .action = check_games},
           {.name = "convert",
            .summary = "Print a file as standard PDN or PGN",
            .example = "typed.txt > games.pdn",
            .parameters = with_game_file(),
            .action = convert_games}}};
}

}  // namespace hopscope::cli
