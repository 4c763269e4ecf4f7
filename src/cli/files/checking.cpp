// The commands that work on game files: check and convert.
#include <fmt/core.h>

#include "cli/files/commands.hpp"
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

Result<Status> check_games(const GameFileFlags& file, const Console& console) {
  return requested_collection(file, console).map([&](const Collection& collection) {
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

Result<Status> convert_games(const GameFileFlags& file, const Console& console) {
  return requested_collection(file, console).map([&](const Collection& collection) {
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

void add_checking_commands(Program& program) {
  const auto [check, checked] =
      program.add(check_games, "check",
                  "Replay every game: its number, plies, final FEN, and ok or its fault", "games.pdn");
  add_game_file(check, checked);
  const auto [convert, converted] =
      program.add(convert_games, "convert", "Print a file as standard PDN or PGN", "typed.txt > games.pdn");
  add_game_file(convert, converted);
}

}  // namespace hopscope::cli
