// The ending tables that every feature shares, and their solving in the background.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "ai/endings/solution.hpp"
#include "app/services/job.hpp"
#include "app/services/notices.hpp"

namespace hopscope::app {

// What a platform can spare for endings. With no cache all work is lost at the end of the run, so less is
// solved: `Reach::at_once` unasked, and `Reach::when_met` on request.
struct SolvingMeans {
  std::shared_ptr<ai::endings::Store> cache;
  int cores = 1;
};

class EndingTables {
 public:
  enum class State : std::uint8_t { OutOfReach, Unsolved, Solving, Solved };

  struct Progress {
    ai::endings::Material material;
    float share = 0;
  };

  EndingTables(Workers& workers, Notices& notices, const SolvingMeans& means);

  // Once a frame.
  void update();

  [[nodiscard]] State state(const Position& position) const;
  // Call it in each frame that wants the position's result. It reads the ending from the cache, or solves it
  // if it is small enough and was not cancelled.
  State meet(const Position& position);
  // The user has asked: solves any ending within reach, on every core.
  State request(const Position& position);
  // Of the largest ending that is being solved.
  [[nodiscard]] std::optional<Progress> progress() const;
  // Stops all solving. Finished tables are kept, and only `request` takes those endings up again.
  void cancel();

  // For a job to hold. Reading a table or proving a line takes too long for a frame.
  [[nodiscard]] const std::shared_ptr<ai::endings::Tablebase>& tables() const { return tables_; }
  // Meets the position, and gives a job the means to prove it if that takes no more than a moment.
  ai::endings::Lookup lookup(const Position& position);
  // The same for work that should rather wait than guess: nothing while the ending is being solved.
  std::optional<ai::endings::Lookup> awaited_lookup(const Position& position);
  // The most pieces that are solved without the user asking, and with.
  [[nodiscard]] int most_unasked(Game game) const;
  [[nodiscard]] int most_on_request(Game game) const;
  // Goes up whenever solving ends, or the tables are cleared.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  // Nothing where there is no cache. It lists a folder, so it is not for every frame.
  [[nodiscard]] std::optional<std::uint64_t> cache_bytes() const;
  void clear();

 private:
  struct Solve {
    Job<bool> job;
    bool was_requested = false;
    bool was_met = true;  // since the last update
  };

  void take_results();
  void drop_abandoned_work();
  void start(const ai::endings::Material& ending, bool requested);
  [[nodiscard]] bool is_declined(const ai::endings::Material& ending) const;

  Workers& workers_;
  Notices& notices_;
  bool has_cache_;
  int cores_;
  std::shared_ptr<ai::endings::Tablebase> tables_;
  // An ending is a material with either side to move, and is named here by the lesser of the two.
  std::map<ai::endings::Material, Solve> solving_;
  std::set<ai::endings::Material> solved_;
  std::set<ai::endings::Material> declined_;
  std::uint64_t revision_ = 0;
};

}  // namespace hopscope::app
