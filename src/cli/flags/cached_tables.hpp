// The ending tables as a command has them: with the user's cache, and with progress on standard error.
#pragma once

#include <chrono>
#include <memory>

#include "ai/endings/solution.hpp"
#include "cli/flags/options.hpp"

namespace hopscope::cli {

// Its default is every core.
void add_solving_threads(CLI::App& command, int& threads);

class CachedTables {
 public:
  // For work that keeps coming back to every table.
  static constexpr std::uint64_t unlimited_memory = UINT64_MAX;

  explicit CachedTables(const Console& console, std::uint64_t memory = ai::endings::Tablebase::usual_memory);
  CachedTables(const CachedTables&) = delete;
  CachedTables& operator=(const CachedTables&) = delete;
  // Says so if a table could not be stored.
  ~CachedTables();

  [[nodiscard]] const std::shared_ptr<ai::endings::Tablebase>& tables() const { return tables_; }
  ai::endings::Effort effort(int solves_up_to, int threads = 1);
  // Solves whichever endings of up to this many pieces are missing.
  Result<void> solve_all(Game game, int pieces, int threads);
  // Solves an ending of this game when it is met, if that takes no more than a few minutes.
  ai::endings::Lookup lookup(Game game);

 private:
  const Console& console_;
  std::shared_ptr<ai::endings::Tablebase> tables_;
  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
};

}  // namespace hopscope::cli
