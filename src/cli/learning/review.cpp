// The review command: the games of a file, annotated by the coach.
#include "ai/coach/review.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/files/game_file.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/side_names.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::cli {
namespace {

struct ReviewOptions {
  GameFileFlags file;
  ai::SearchBudget budget;
};

// Annotates the record, and returns what was found in a few words.
std::string review_record(Record& record, ai::SearchBudget budget, CachedTables& cache) {
  const History game = record.history(record.end_of_line());
  budget.tables = cache.lookup(game.game());
  std::vector<ai::Judgement> judgements;
  judgements.reserve(game.moves().size());
  for (int ply = 0; ply < game.plies(); ++ply) judgements.push_back(ai::judge_ply(game, ply, budget));
  const Wording words = colours_named_in(record) ? wording_of(record) : Wording::for_files(game.game());
  ai::annotate(record, judgements, ai::Explainer(words));

  const auto number_of = [&](ai::Grade grade) {
    return std::ranges::count(judgements, grade, &ai::Judgement::grade);
  };
  return text::listed({text::counted(number_of(ai::Grade::Blunder), "blunder"),
                       text::counted(number_of(ai::Grade::Mistake), "mistake"),
                       text::counted(number_of(ai::Grade::Inaccuracy), "inaccuracy", "inaccuracies")});
}

Result<Status> review_games(const ReviewOptions& options, const Console& console) {
  return requested_collection(options.file, console).map([&](const Collection& collection) {
    CachedTables cache(console);
    for (std::size_t game = 0; game < collection.size() && console.can_print(); ++game) {
      say_notes(collection, game, console);
      if (game > 0) console.print("");
      if (const std::string fault = collection.fault(game); !fault.empty()) {
        console.out << collection.written(game);
        console.say(fmt::format("game {} is copied as it stands: {}", game + 1, fault));
        continue;
      }
      Record record = collection.open(game).record;
      const std::string found = review_record(record, options.budget, cache);
      console.out << write_game(record) << std::flush;
      console.say(fmt::format("game {} of {}: {}", game + 1, collection.size(), found));
    }
    return collection.faulty_games() == 0 ? Status::Done : Status::BadInput;
  });
}

}  // namespace

void add_review_command(Program& program) {
  const auto [command, options] = program.add(
      review_games, "review", "Print the games of a file with the coach's marks, comments and variations",
      "games.pdn > reviewed.pdn");
  add_number(command, "--nodes", options.budget.nodes,
             "The budget of each search; most moves take one or two", 1'000, 1'000'000'000);
  add_game_file(command, options.file);
}

}  // namespace hopscope::cli
