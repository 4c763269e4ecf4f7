// The ending tables that are at hand: in memory, in a store, or to be solved. Safe to call from any thread.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <stop_token>

#include "ai/endings/store.hpp"
#include "ai/endings/table.hpp"

namespace hopscope::ai::endings {

// How far to go for a table that has not been solved.
struct Effort {
  int solves_up_to = 0;  // pieces
  std::stop_token stop;
  std::function<void(float share)> progress;  // called on the caller's thread
  int threads = 1;
};

class Tablebase {
 public:
  static constexpr std::uint64_t usual_memory = 512U << 20U;

  // Past `memory` bytes, the tables that were used longest ago are let go.
  explicit Tablebase(std::shared_ptr<Store> store = nullptr, std::uint64_t memory = usual_memory)
      : store_(std::move(store)), memory_(memory) {}

  // Whether a table is in memory or in the store. It reads none, so a damaged one counts.
  [[nodiscard]] bool has(const Material& material) const;
  // Null if it takes more than the effort, or that was stopped. Reading a large table takes a moment.
  std::shared_ptr<const Table> table(const Material& material, const Effort& effort = {});
  // Solves whichever of these are missing, as one job. Each table is stored as it is finished, so a job that
  // was stopped goes on from there. Returns whether all are now at hand.
  bool solve(std::span<const Material> materials, const Effort& effort);

  [[nodiscard]] std::uint64_t stored_bytes() const { return store_ ? store_->size() : 0; }
  // Why a table could not be stored, once. It is used all the same.
  std::optional<Fault> take_fault();
  Result<void> clear();

 private:
  class Work;
  struct Held {
    std::shared_ptr<const Table> table;
    std::uint64_t last_use = 0;
  };

  [[nodiscard]] std::uint64_t numbers_to_solve(const Material& material, std::set<Material>& counted) const;
  std::shared_ptr<const Table> obtain(const Material& material, Work& work);
  std::shared_ptr<const Table> held(const Material& material);
  std::shared_ptr<const Table> read(const Material& material);
  std::shared_ptr<const Table> make(const Material& material, Work& work);
  void hold(const std::shared_ptr<const Table>& table);

  std::shared_ptr<Store> store_;
  std::uint64_t memory_;
  mutable std::mutex mutex_;
  std::condition_variable_any solved_;
  std::map<Material, Held> held_;
  std::set<Material> being_solved_;
  std::uint64_t uses_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace hopscope::ai::endings
