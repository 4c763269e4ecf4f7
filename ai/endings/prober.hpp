// Answers questions about positions from the tables, and looks ahead where an entry alone cannot: when there
// is a right to castle or to take en passant, and when some positions may not come again.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "ai/endings/tablebase.hpp"
#include "rules/history.hpp"

namespace hopscope::ai::endings {

class Prober {
 public:
  Prober(Tablebase& tables, Effort effort) : tables_(tables), effort_(std::move(effort)) {}

  // True once a table was missing or the effort was stopped. No answer given since then means anything.
  [[nodiscard]] bool has_failed() const { return has_failed_; }

  // Nothing if the position has rights that no entry knows of, or its table is missing.
  std::optional<Entry> entry_of(const Position& position);
  // For the side to move, with the draw rules set aside.
  int score_of(const Position& position);
  // As `Entry::to_reset`, for the side that wins, with no position of `history` coming for the third time.
  std::optional<int> plies_to_reset(const History& history, Side winner);

 private:
  enum class Goal : std::uint8_t { End, Reset };

  // Can `winner` reach the goal within some number of plies?
  struct Question {
    Goal goal{};
    Side winner{};
    std::unordered_set<PositionKey> barred;
    int clear_within = never;  // a win this near to its reset meets no barred position
    struct Known {
      int fails_within = -1;
      int succeeds_within = never;
    };
    std::unordered_map<PositionKey, Known> known;
  };

  bool succeeds(Question& question, const Position& position, int plies, bool may_repeat);
  bool succeeds_by_its_moves(Question& question, const Position& position, int plies, bool may_repeat);

  Tablebase& tables_;
  Effort effort_;
  std::map<Material, std::shared_ptr<const Table>> in_use_;
  bool has_failed_ = false;
};

}  // namespace hopscope::ai::endings
