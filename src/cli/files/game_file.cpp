#include "cli/files/game_file.hpp"

#include <fmt/core.h>

#include "cli/game_flag.hpp"
#include "cli/input.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {

std::vector<Parameter> with_game_file(std::vector<Parameter> parameters) {
  parameters.insert(parameters.begin(),
                    {.name = "FILE", .help = "A PDN or PGN file, or - for standard input"});
  parameters.push_back(game_option("The rules for a game that does not name its own"));
  parameters.push_back(encoding_option());
  return parameters;
}

Result<Collection> requested_collection(const Arguments& arguments, const Console& console) {
  const std::string path = arguments.text("FILE").value();
  auto text = read_input(path, limits::file_bytes, arguments, console, decode_game_file);
  if (!text) return fail(text.error());
  auto collection = Collection::read(std::move(*text), requested_game(arguments));
  if (!collection) return fail(collection.error().within(input_name(path)));
  for (const std::string& note : collection->notes()) console.say(note);
  return collection;
}

void say_notes(const Collection& collection, std::size_t game, const Console& console) {
  if (!collection.summary(game).has_notes) return;
  for (const std::string& note : collection.open(game).notes)
    console.say(fmt::format("game {}: {}", game + 1, note));
}

}  // namespace hopscope::cli
