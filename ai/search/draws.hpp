// The draws by repetition and by quiet plies, as the search meets them.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "ai/search/observer.hpp"
#include "rules/history.hpp"

namespace hopscope::ai {

class Draws {
 public:
  explicit Draws(const History& history)
      : root_(std::min(history.plies(), history.position().quiet_plies())),
        keys_(root_ + deepest_ply + 1),
        quiet_limit_(facts(history.game()).quiet_plies_to_draw),
        apply_(!history.position().is_practice_diagram()) {
    for (int i = 0; i <= root_; ++i) keys_[i] = history.position(history.plies() - root_ + i).key();
  }

  // Notes the position at this ply of the line being searched, and says which rule draws it, if any does.
  std::optional<NodeEnd> arrive(int ply, PositionKey key, int quiet_plies) {
    const int here = root_ + ply;
    keys_[here] = key;
    if (!apply_) return std::nullopt;
    if (quiet_plies >= quiet_limit_) return NodeEnd::QuietPlies;
    int occurrences = 1;
    for (int earlier = here - 4; earlier >= std::max(0, here - quiet_plies); earlier -= 2) {
      // One repetition within the search counts as a draw, since it could be repeated again.
      if (keys_[earlier] == key && (earlier > root_ || ++occurrences == occurrences_to_draw))
        return NodeEnd::Repetition;
    }
    return std::nullopt;
  }

  // Whether a search this deep could meet the quiet-ply rule, of which a position's key says nothing.
  [[nodiscard]] bool quiet_limit_is_within(int depth, int quiet_plies) const {
    return apply_ && quiet_plies + depth >= quiet_limit_;
  }

 private:
  int root_;
  std::vector<PositionKey> keys_;  // the game's last quiet plies, and then the line being searched
  int quiet_limit_;
  bool apply_;
};

}  // namespace hopscope::ai
