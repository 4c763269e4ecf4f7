// hopscope-cli tables: solves every ending up to some size, counts their results, and looks after the cache.
#include "ai/endings/census.hpp"
#include "cli/endings/commands.hpp"
#include "cli/flags/cached_tables.hpp"

namespace hopscope::cli {
namespace {

struct TablesOptions {
  Game game = Game::Checkers;
  std::optional<int> pieces;
  int threads = 1;
  bool counts = false;
  bool clear = false;
};

void print_counts(ai::endings::Tablebase& tables, std::span<const ai::endings::Material> materials,
                  const ai::endings::Effort& effort, const Console& console) {
  console.print("material\twins\tdraws\tlosses\twins_at_once\twins_too_slow\tlongest_win\tfen");
  for (const ai::endings::Material& material : materials) {
    if (!console.can_print()) return;
    const ai::endings::Census census = census_of(*tables.table(material, effort));
    console.print(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", material.name(), census.wins, census.draws,
                              census.losses, census.wins_at_once, census.wins_too_slow, census.longest_win,
                              census.longest ? census.longest->fen() : ""));
  }
}

Result<Status> keep_tables(const TablesOptions& options, const Console& console) {
  const int most = ai::endings::reach_of[options.game].on_request;
  if (options.pieces > most)
    return fail("--solve",
                fmt::format("{} endings are solved with at most {} pieces", facts(options.game).id, most));
  CachedTables cache(console);
  ai::endings::Tablebase& tables = *cache.tables();
  if (options.clear) {
    if (const auto cleared = tables.clear(); !cleared) return fail(cleared.error());
  }
  if (options.pieces) {
    const auto materials = ai::endings::materials_up_to(options.game, *options.pieces);
    const auto effort = cache.effort(*options.pieces, options.threads);
    tables.solve(materials, effort);
    if (options.counts) {
      print_counts(tables, materials, effort, console);
      return Status::Done;
    }
  }
  console.print(fmt::format("The ending tables take {:.1f} MB of disk.",
                            static_cast<double>(tables.stored_bytes()) / 1e6));
  return Status::Done;
}

}  // namespace

void add_tables_command(Program& program) {
  const auto [command, options] =
      program.add(keep_tables, "tables", "Solve endings in advance, or measure or clear their cache",
                  "--solve 5 --counts");
  add_game(command, options.game, "The game to solve");
  CLI::Option* const solve =
      add_number(command, "--solve", options.pieces, "Solve every ending of up to this many pieces", 2);
  add_solving_threads(command, options.threads);
  add_switch(command, "--counts", options.counts, "Print the wins, draws and losses of each material");
  command.get_option("--counts")->needs(solve);
  add_switch(command, "--clear", options.clear, "Delete every stored table first");
}

}  // namespace hopscope::cli
