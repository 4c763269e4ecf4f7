// The legal moves of one position as a tree: pieces, their steps and first hops, and the chains that are
// open.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/play/chain.hpp"
#include "rules/survey/counting.hpp"

namespace hopscope::app {

struct MoveRow {
  enum class Kind : std::uint8_t {
    Piece,  // heads the moves of the piece on `move.from`
    Move,   // a legal move that passes the filter; it may have a branch too
    Fork,   // only the start that several such moves share
  };

  Kind kind{};
  Move move;
  int depth = 0;        // a piece is at 0
  int shared_hops = 0;  // how many of its hops the row above it in the tree shows
  survey::Gain gain;
  survey::Traits traits;
  survey::Tally tally;  // this row's move, and all below it
  bool has_branch = false;
  bool open = false;
};

// A step that only a forced jump forbids.
struct ForbiddenStep {
  Move move;
  Refusal refusal;
};

struct BranchTally {
  Move start;
  survey::Tally tally;
};

// Pieces by kind, pawns last, and then by the names of their squares.
std::vector<Square> in_listing_order(const Position& position, Bitboard pieces);

// Names a piece or the start of a chain, within one position. A longer chain's key begins with that of its
// start.
std::string branch_key(const Move& start);

// Its cost is that of the open rows. It counts small branches itself, and leaves the rest `uncounted`.
class MoveTree {
 public:
  explicit MoveTree(History history) : history_(std::move(history)) {}

  void set_filter(const survey::MoveFilter& filter);
  void sort_by_gain(bool on);
  void set_open(const Move& start, bool open);
  void learn(std::span<const BranchTally> tallies);
  // Applies those changes. Returns whether there were any. Until it is called, the rows stay as they are.
  bool rebuild();

  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const std::vector<MoveRow>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<ForbiddenStep>& forbidden() const { return forbidden_; }
  [[nodiscard]] const survey::Tally& total() const { return total_; }
  [[nodiscard]] const std::vector<Move>& uncounted() const { return uncounted_; }

 private:
  class Builder;

  History history_;
  survey::MoveFilter filter_;
  bool by_gain_ = false;
  std::map<std::string, bool> opened_;  // where the person has chosen
  std::map<std::string, survey::Tally> tallies_;
  bool stale_ = true;

  std::vector<MoveRow> rows_;
  std::vector<ForbiddenStep> forbidden_;
  survey::Tally total_;
  std::vector<Move> uncounted_;
};

}  // namespace hopscope::app
