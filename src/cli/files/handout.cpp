// The handout command: problems, games or puzzles as one page to print.
#include "app/handout/handout.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/sharing/site.hpp"
#include "cli/files/commands.hpp"
#include "cli/files/game_file.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/input.hpp"

namespace hopscope::cli {
namespace {

struct HandoutOptions {
  GameFileFlags file;
  std::string numbers;
  std::string form;
  std::optional<int> puzzles;
  std::string theme;
  std::string difficulty{app::puzzle_difficulties.front().id};
  std::uint64_t seed = 1;
  std::optional<std::string> title;
  app::HandoutStyle style;
  std::uint64_t nodes = ai::coach_nodes;
};

template <class Table>
std::vector<std::string> ids_in(const Table& table) {
  std::vector<std::string> ids;
  ids.reserve(table.size());
  for (const auto& row : table) ids.emplace_back(row.id);
  return ids;
}

app::ChosenPuzzles requested_puzzles(const HandoutOptions& options) {
  const auto theme = std::ranges::find(ai::puzzle_themes, options.theme, &ai::PuzzleThemeFacts::id);
  return {options.file.game.value_or(Game::Checkers), *options.puzzles,
          theme != ai::puzzle_themes.end() ? std::optional(theme->theme) : std::nullopt,
          *std::ranges::find(app::puzzle_difficulties, options.difficulty, &app::PuzzleDifficulty::id),
          options.seed};
}

Result<app::HandoutChoice> requested_choice(const HandoutOptions& options, const Console& console) {
  if (options.puzzles) return requested_puzzles(options);
  auto collection = requested_collection(options.file, console);
  if (!collection) return fail(collection.error());
  auto places = app::read_game_numbers(options.numbers, collection->size());
  if (!places) return fail(places.error().within("--games"));
  for (const std::size_t place : *places) say_notes(*collection, place, console);
  using enum app::ChosenGames::Form;
  return app::ChosenGames{{.read = std::make_shared<const Collection>(std::move(*collection))},
                          std::move(*places),
                          options.form == "problems" ? Problems
                          : options.form == "games"  ? InFull
                                                     : Natural};
}

Result<Status> print_handout(const HandoutOptions& options, const Console& console) {
  if (!options.puzzles && options.file.path.empty()) {
    console.say("handout needs a FILE, or --puzzles");
    return Status::BadUsage;
  }
  const auto choice = requested_choice(options, console);
  if (!choice) return fail(choice.error());
  app::HandoutStyle style = options.style;
  style.title = options.title.value_or(app::usual_title(*choice));
  const CachedTables cache(console);
  return make_handout(*choice, style, {options.nodes, cache.tables()}).map([&](const app::Handout& handout) {
    console.out << handout.html;
    for (const std::string& lack : handout.lacking) console.say(lack);
    console.say(handout.contents);
    return handout.lacking.empty() ? Status::Done : Status::BadInput;
  });
}

}  // namespace

void add_handout_command(Program& program) {
  const auto [command, options] = program.add(
      print_handout, "handout", "Print problems, games or puzzles as one HTML page, with solutions",
      "problems.pdn --games 1-6 > homework.html");
  add_game_file(command, options.file);
  CLI::Option* const file = command.get_option("FILE")->required(false);
  command.add_option("--games", options.numbers, "Which games of the file, such as 1-6,9 (default all)")
      ->type_name("LIST")
      ->needs(file);
  limit_to(command
               .add_option("--as", options.form,
                           "Marked moves as problems, or set-ups as games; by default set-ups are problems")
               ->type_name("FORM")
               ->needs(file),
           {"problems", "games"});

  CLI::Option* const puzzles = add_number(command, "--puzzles", options.puzzles,
                                          "So many built-in puzzles, in place of a file", 1, 1000)
                                   ->excludes(file);
  limit_to(command.add_option("--theme", options.theme, "Of the puzzles")->type_name("THEME")->needs(puzzles),
           ids_in(ai::puzzle_themes));
  limit_to(command.add_option("--difficulty", options.difficulty, "Of the puzzles")
               ->type_name("LEVEL")
               ->needs(puzzles),
           ids_in(app::puzzle_difficulties), options.difficulty);
  add_number(command, "--seed", options.seed, "Another number draws other puzzles")->needs(puzzles);

  add_text(command, "--title", options.title, "The heading of each sheet (default the games' event)")
      ->type_name("TEXT");
  add_number(command, "--per-page", options.style.per_page, "Diagrams to a page: 4, 6 or 12")
      ->check(CLI::IsMember(app::diagrams_to_a_page).description(""));
  command
      .add_option("--site", options.style.site,
                  "A site that serves Hopscope: each diagram gets a QR code to it")
      ->type_name("URL")
      ->check([](const std::string& site) {
        return std::string(app::is_site_address(site)
                               ? ""
                               : "it must start with https:// or http://, and hold no # or space");
      });
  add_switch(command, "--hints", options.style.shows_hints,
             "Print a problem's arrows and marks with it, and not with its solution");
  add_number(command, "--nodes", options.nodes,
             "The search for a problem that has no moves; 0 leaves it unsolved", 0, 1'000'000'000);
}

}  // namespace hopscope::cli
