// The transposition table. It starts small and grows a bucket at a time (linear hashing), so a short search
// sets up next to nothing, a long one never pauses, and its contents do not depend on the budget.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "ai/basics/aligned_vector.hpp"
#include "ai/basics/score.hpp"
#include "ai/search/move_tag.hpp"
#include "rules/board/zobrist.hpp"

namespace hopscope::ai {

template <class Stamp>
struct TableEntry {
  PositionKey key = 0;
  MoveTag best = MoveTag::None;
  std::int16_t score = 0;  // a decisive one counts its plies from this position
  std::uint8_t depth = 0;  // 0 in an empty entry
  Bound bound : 2 = Bound::Exact;
  bool incomplete : 1 = false;
  [[no_unique_address]] Stamp stamp{};
};

// Rebases a decisive score so that it counts its plies from a later position.
constexpr int counted_from(int score, int plies_later) {
  if (!is_decisive(score)) return score;
  return score > 0 ? score + plies_later : score - plies_later;
}

template <class Stamp>
class TranspositionTable {
 public:
  using Entry = TableEntry<Stamp>;

  // Memory for that many stores is set aside at once, but not touched until it is needed.
  explicit TranspositionTable(std::uint64_t most_stores) {
    buckets_.reserve(std::min<std::uint64_t>(most_buckets, first_buckets + most_stores / stores_per_bucket));
    buckets_.resize(first_buckets);
  }

  // Prefetches the bucket that `find` will read.
  void expect(PositionKey key) const { __builtin_prefetch(&buckets_[bucket_of(key)]); }

  [[nodiscard]] const Entry* find(PositionKey key) const {
    for (const Entry& entry : buckets_[bucket_of(key)]) {
      if (entry.key == key && entry.depth > 0) return &entry;
    }
    return nullptr;
  }

  // Takes the place of the same position, or else of the shallowest entry.
  void store(Entry entry) {
    if (++stores_ % stores_per_bucket == 0 && buckets_.size() < most_buckets) grow();
    Bucket& bucket = buckets_[bucket_of(entry.key)];
    Entry* place = bucket.data();
    for (Entry& old : bucket) {
      if (old.key == entry.key) {
        if (entry.best == MoveTag::None) entry.best = old.best;
        place = &old;
        break;
      }
      if (old.depth < place->depth) place = &old;
    }
    *place = entry;
  }

 private:
  using Bucket = std::array<Entry, 4>;
  static constexpr std::size_t first_buckets = 64;
  static constexpr std::size_t most_buckets = std::size_t{1} << 18U;
  static constexpr std::uint64_t stores_per_bucket = 2;

  [[nodiscard]] std::size_t bucket_of(PositionKey key) const {
    const std::size_t wide = key & (2 * round_size_ - 1);
    return wide < buckets_.size() ? wide : wide - round_size_;
  }

  // Adds one bucket, which takes over half the keys of an old one.
  void grow() {
    Bucket& added = buckets_.emplace_back();
    Bucket& split = buckets_[buckets_.size() - 1 - round_size_];
    for (std::size_t i = 0; i < split.size(); ++i) {
      if ((split[i].key & round_size_) != 0) std::swap(split[i], added[i]);
    }
    if (buckets_.size() == 2 * round_size_) round_size_ *= 2;
  }

  AlignedVector<Bucket> buckets_;
  std::size_t round_size_ = first_buckets;  // the largest power of two that the table has reached
  std::uint64_t stores_ = 0;
};

}  // namespace hopscope::ai
