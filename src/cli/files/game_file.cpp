#include "cli/files/game_file.hpp"

#include <fmt/core.h>

#include "cli/flags/input.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {

void add_game_file(CLI::App& command, GameFileFlags& flags) {
  add_operand(command, "FILE", flags.path, "A PDN or PGN file, or - for standard input");
  add_game(command, flags.game, "The rules for a game that does not name its own");
  add_encoding(command, flags.encoding);
}

Result<Collection> requested_collection(const GameFileFlags& flags, const Console& console) {
  auto text = read_input(flags.path, limits::file_bytes, flags.encoding, console, decode_game_file);
  if (!text) return fail(text.error());
  auto collection = Collection::read(std::move(*text), flags.game.value_or(Game::Checkers));
  if (!collection) return fail(collection.error().within(input_name(flags.path)));
  for (const std::string& note : collection->notes()) console.say(note);
  return collection;
}

void say_notes(const Collection& collection, std::size_t game, const Console& console) {
  if (!collection.summary(game).has_notes) return;
  for (const std::string& note : collection.open(game).notes)
    console.say(fmt::format("game {}: {}", game + 1, note));
}

}  // namespace hopscope::cli
