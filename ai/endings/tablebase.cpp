#include "ai/endings/tablebase.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

#include "ai/endings/solver.hpp"

namespace hopscope::ai::endings {
namespace {

// A material is solved with either side to move at once, so that needs the successors of both.
std::set<Material> needed_by(const Material& material) {
  std::set<Material> needed;
  for (const Material& either : {material, material.after_pass()}) {
    for (const Material& next : either.successors()) needed.insert(next);
  }
  return needed;
}

}  // namespace

// One caller's effort, and how far it has got.
class Tablebase::Work {
 public:
  Work(const Effort& effort, std::uint64_t numbers)
      : effort_(effort), numbers_(std::max<std::uint64_t>(numbers, 1)) {}

  [[nodiscard]] const Effort& effort() const { return effort_; }

  bool pulse(Number more) {
    constexpr std::uint64_t numbers_to_a_report = 1 << 16;
    const std::uint64_t done = done_ += more;
    if (effort_.progress && std::this_thread::get_id() == caller_ &&
        done - reported_ >= numbers_to_a_report) {
      reported_ = done;
      effort_.progress(std::min(static_cast<float>(done) / static_cast<float>(numbers_), 1.0F));
    }
    return !effort_.stop.stop_requested();
  }

 private:
  const Effort& effort_;
  std::uint64_t numbers_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::atomic<std::uint64_t> done_ = 0;
  std::uint64_t reported_ = 0;
};

bool Tablebase::has(const Material& material) const {
  if (const std::scoped_lock lock(mutex_); held_.contains(material)) return true;
  return store_ && store_->has(Table::name_of(material));
}

std::shared_ptr<const Table> Tablebase::table(const Material& material, const Effort& effort) {
  if (!material.is_contested() || material.pieces() > reach_of[material.game].on_request) return nullptr;
  if (auto table = held(material)) return table;
  std::set<Material> counted;
  Work work(effort, material.pieces() <= effort.solves_up_to ? numbers_to_solve(material, counted) : 0);
  return obtain(material, work);
}

bool Tablebase::solve(std::span<const Material> materials, const Effort& effort) {
  std::set<Material> counted;
  std::uint64_t numbers = 0;
  for (const Material& material : materials) numbers += numbers_to_solve(material, counted);
  Work work(effort, numbers);
  return std::ranges::all_of(materials, [&](const Material& material) {
    return has(material) || obtain(material, work) != nullptr;
  });
}

std::optional<Fault> Tablebase::take_fault() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(fault_, std::nullopt);
}

Result<void> Tablebase::clear() {
  const std::scoped_lock lock(mutex_);
  held_.clear();
  return store_ ? store_->clear() : Result<void>();
}

std::uint64_t Tablebase::numbers_to_solve(const Material& material, std::set<Material>& counted) const {
  if (counted.contains(material) || has(material)) return 0;
  std::uint64_t numbers = 0;
  for (const Material& either : {material, material.after_pass()}) {
    if (counted.insert(either).second) numbers += Layout::size_of(either);
  }
  for (const Material& next : needed_by(material)) numbers += numbers_to_solve(next, counted);
  return numbers;
}

std::shared_ptr<const Table> Tablebase::obtain(const Material& material, Work& work) {
  if (auto table = held(material)) return table;
  if (auto table = read(material)) return table;
  if (material.pieces() > work.effort().solves_up_to) return nullptr;

  // Another thread may be solving the same pair of tables.
  const Material pair = std::min(material, material.after_pass());
  std::unique_lock lock(mutex_);
  if (!solved_.wait(lock, work.effort().stop, [&] { return !being_solved_.contains(pair); })) return nullptr;
  being_solved_.insert(pair);
  lock.unlock();
  auto table = held(material);
  if (!table) table = make(material, work);
  lock.lock();
  being_solved_.erase(pair);
  solved_.notify_all();
  return table;
}

std::shared_ptr<const Table> Tablebase::held(const Material& material) {
  const std::scoped_lock lock(mutex_);
  const auto found = held_.find(material);
  if (found == held_.end()) return nullptr;
  found->second.last_use = ++uses_;
  return found->second.table;
}

std::shared_ptr<const Table> Tablebase::read(const Material& material) {
  if (!store_ || !store_->has(Table::name_of(material))) return nullptr;
  const auto table = std::make_shared<Table>(material);
  if (!store_->read(Table::name_of(material), table->bytes()) || !table->bears_its_name()) return nullptr;
  hold(table);
  return table;
}

std::shared_ptr<const Table> Tablebase::make(const Material& material, Work& work) {
  const std::set<Material> needed = needed_by(material);
  // All are solved before any is kept hold of, so that only one material's tables are ever in use.
  for (const Material& next : needed) {
    if (!has(next) && !obtain(next, work)) return nullptr;
  }
  std::vector<std::shared_ptr<const Table>> successors;
  for (const Material& next : needed) {
    if (!successors.emplace_back(obtain(next, work))) return nullptr;
  }
  const auto tables = endings::solve(material, successors, work.effort().threads,
                                     [&](Number more) { return work.pulse(more); });
  successors.clear();
  for (const auto& table : tables) {
    hold(table);
    const Result<void> stored =
        store_ ? store_->write(Table::name_of(table->material()), table->bytes()) : Result<void>();
    if (const std::scoped_lock lock(mutex_); !stored) fault_ = stored.error();
  }
  return tables.empty() ? nullptr : tables.front();
}

void Tablebase::hold(const std::shared_ptr<const Table>& table) {
  const std::scoped_lock lock(mutex_);
  held_[table->material()] = {table, ++uses_};
  std::uint64_t bytes = 0;
  for (const auto& [material, each] : held_) bytes += each.table->bytes().size();
  while (bytes > memory_ && held_.size() > 1) {
    const auto stalest =
        std::ranges::min_element(held_, {}, [](const auto& each) { return each.second.last_use; });
    bytes -= stalest->second.table->bytes().size();
    held_.erase(stalest);
  }
}

}  // namespace hopscope::ai::endings
