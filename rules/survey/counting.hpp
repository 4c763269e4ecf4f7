// Counts the moves that begin a certain way and pass a filter, without listing them.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/survey/appraisal.hpp"
#include "rules/survey/effort.hpp"
#include "rules/survey/link_cache.hpp"

namespace hopscope::survey {

struct Tally {
  std::uint64_t moves = 0;
  std::optional<Gain> best;
  bool complete = true;  // otherwise the two above are only lower bounds

  void add(const Tally& other) {
    moves += other.moves;
    if (other.best > best) best = other.best;
    complete = complete && other.complete;
  }

  friend bool operator==(const Tally&, const Tally&) = default;
};

// Every route counts as a move, but routes that merge are followed once, also from one call to the next. It
// holds 80 MiB at most. The history must outlive it.
class MoveCounter {
 public:
  MoveCounter(const History& history, const MoveFilter& filter)
      : position_(history.position()), appraiser_(history), filter_(filter) {}

  // `start` is a legal chain of one hop or more. It is counted too, if it may stop there.
  Tally count(const Move& start, const Effort& effort = {});

 private:
  // A compact form of the complete tally of a link's continuations.
  struct Beyond {
    std::uint64_t moves = 0;
    std::int16_t best_kings = 0;
    std::int16_t best_material = 0;
  };

  template <class Board>
  class Walk;

  const Position& position_;
  Appraiser appraiser_;
  MoveFilter filter_;
  LinkCache<Beyond> cache_;
};

}  // namespace hopscope::survey
