#include "cli/flags/cached_tables.hpp"

#include <algorithm>
#include <thread>

#include "posix/ending_cache.hpp"

namespace hopscope::cli {

void add_solving_threads(CLI::App& command, int& threads) {
  constexpr int most = 256;
  threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most);
  add_number(command, "--jobs", threads, "How many cores to solve on", 1, most);
}

CachedTables::CachedTables(const Console& console, std::uint64_t memory)
    : console_(console),
      tables_(std::make_shared<ai::endings::Tablebase>(
          posix::ending_cache(app::Folders::from_environment(), app::Storage::Access::ReadWrite), memory)) {}

CachedTables::~CachedTables() {
  if (const auto fault = tables_->take_fault())
    console_.say("an ending table could not be kept, and will be solved again: " + fault->message());
}

ai::endings::Effort CachedTables::effort(int solves_up_to, int threads) {
  const auto report = [this](float share) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_report_ < std::chrono::seconds(3)) return;
    last_report_ = now;
    console_.say(fmt::format("solving, {}%", static_cast<int>(100 * share)));
  };
  return {.solves_up_to = solves_up_to, .progress = report, .threads = threads};
}

Result<void> CachedTables::solve_all(Game game, int pieces, int threads) {
  if (const int most = ai::endings::reach_of[game].on_request; pieces > most)
    return fail("", fmt::format("an ending of {} may have at most {} pieces", facts(game).id, most));
  tables_->solve(ai::endings::materials_up_to(game, pieces), effort(pieces, threads));
  return {};
}

ai::endings::Lookup CachedTables::lookup(Game game) {
  return {tables_, effort(ai::endings::reach_of[game].when_met)};
}

}  // namespace hopscope::cli
