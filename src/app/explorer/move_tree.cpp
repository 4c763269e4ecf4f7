#include "app/explorer/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "rules/checkers/squares.hpp"

namespace hopscope::app {
namespace {

// Enough for the branches of an ordinary position, and little enough to be done within a frame.
constexpr std::uint64_t links_counted_at_once = 48;
// A fork cannot be played, so it starts open unless it has too many rows.
constexpr std::uint64_t most_moves_opened_unasked = 12;

// Two counts of one branch, of which either may have stopped early.
survey::Tally fuller_of(const survey::Tally& a, const survey::Tally& b) {
  return {std::max(a.moves, b.moves), std::max(a.best, b.best), a.complete || b.complete};
}

// A key that sorts squares by their names.
int place_by_name(Game game, Square square) {
  return facts(game).numbers_its_squares ? checkers::number_of(square)
                                         : file_of(square) * board_size + rank_of(square);
}

std::vector<Square> by_name(Game game, Bitboard set) {
  std::vector<Square> squares;
  for (const Square square : squares_of(set)) squares.push_back(square);
  std::ranges::sort(squares, {}, [&](Square square) { return place_by_name(game, square); });
  return squares;
}

std::vector<Hop> by_name(Game game, const HopList& list) {
  std::vector<Hop> hops(list.begin(), list.end());
  std::ranges::sort(hops, {}, [&](Hop hop) {
    return std::pair(place_by_name(game, hop.over), place_by_name(game, hop.to));
  });
  return hops;
}

}  // namespace

std::vector<Square> in_listing_order(const Position& position, Bitboard pieces) {
  std::vector<Square> squares = by_name(position.game(), pieces);
  std::ranges::stable_sort(squares, {}, [&](Square square) {
    const Kind kind = position.at(square)->kind;
    return std::pair(kind == Kind::Pawn, kind);
  });
  return squares;
}

std::string branch_key(const Move& start) {
  std::string key{static_cast<char>(start.from)};
  for (const Hop& hop : start.hops) key += {static_cast<char>(hop.over), static_cast<char>(hop.to)};
  return key;
}

class MoveTree::Builder {
 public:
  explicit Builder(MoveTree& tree)
      : tree_(tree),
        position_(tree.history_.position()),
        appraiser_(tree.history_),
        counter_(tree.history_, tree.filter_) {}

  void build() {
    std::vector<Node> pieces;
    for (const Square from : in_listing_order(position_, position_.pieces(position_.side_to_move()))) {
      if (tree_.filter_.admits_piece(*position_.at(from), from)) add_piece(from, pieces);
    }
    tree_.total_ = sum_of(pieces);
    list(pieces, 0, 0);
  }

 private:
  struct Node {
    MoveRow row;
    std::vector<Node> children;
  };

  static survey::Tally sum_of(const std::vector<Node>& nodes) {
    survey::Tally sum;
    for (const Node& node : nodes) sum.add(node.row.tally);
    return sum;
  }

  void add_piece(Square from, std::vector<Node>& pieces) {
    Chain chain(position_, from);
    for (const Square to : by_name(position_.game(), chain.forbidden_steps())) {
      const Move step{from, to};
      if (appraiser_.passes(tree_.filter_, step)) tree_.forbidden_.push_back({step, chain.why_not(to)});
    }
    Node piece{{.kind = MoveRow::Kind::Piece, .move = chain.so_far(), .has_branch = true}};
    for (const Square to : by_name(position_.game(), chain.steps()))
      add_choices(chain, {from, to}, piece.children);
    add_hops(chain, piece.children);
    if (piece.children.empty()) return;
    piece.row.tally = sum_of(piece.children);
    piece.row.open = chosen_opening(piece.row.move).value_or(true);
    pieces.push_back(std::move(piece));
  }

  void add_hops(Chain& chain, std::vector<Node>& nodes) {
    for (const Hop& hop : by_name(position_.game(), chain.next_hops())) {
      chain.push(hop);
      if (chain.next_hops().empty()) {
        add_choices(chain, chain.so_far(), nodes);
      } else {
        add_branch(chain, nodes);
      }
      chain.pop();
    }
  }

  // A move with nothing beyond it, once for each choice of promotion.
  void add_choices(const Chain& chain, Move move, std::vector<Node>& nodes) const {
    const auto add = [&] {
      if (appraiser_.passes(tree_.filter_, move)) nodes.push_back({row_of(move, MoveRow::Kind::Move)});
    };
    if (!chain.promotes_on(move.to)) {
      add();
      return;
    }
    for (const Kind kind : promotion_kinds) {
      move.promotion = kind;
      add();
    }
  }

  void add_branch(Chain& chain, std::vector<Node>& nodes) {
    const Move start = chain.so_far();
    const bool is_move = chain.may_stop() && appraiser_.passes(tree_.filter_, start);
    Node node{row_of(start, is_move ? MoveRow::Kind::Move : MoveRow::Kind::Fork)};
    MoveRow& row = node.row;
    survey::Tally& tally = tally_of(start);
    const std::optional<bool> chosen = chosen_opening(start);
    const std::uint64_t own_moves = row.tally.moves;
    const auto leads_nowhere = [&] { return tally.complete && tally.moves == own_moves; };

    row.open = !leads_nowhere() &&
               chosen.value_or(!is_move && tally.complete && tally.moves <= most_moves_opened_unasked);
    if (row.open) {
      add_hops(chain, node.children);
      row.tally.add(sum_of(node.children));
      tally = fuller_of(tally, row.tally);
    } else if (!tally.complete) {
      tree_.uncounted_.push_back(start);
    }
    row.tally = tally;
    row.has_branch = !leads_nowhere();
    // A fork needs at least two rows below it.
    if (!is_move && !chosen && node.children.size() == 1) {
      nodes.push_back(std::move(node.children[0]));
    } else if (is_move || row.has_branch) {
      nodes.push_back(std::move(node));
    }
  }

  [[nodiscard]] MoveRow row_of(const Move& move, MoveRow::Kind kind) const {
    MoveRow row{.kind = kind,
                .move = move,
                .gain = appraiser_.gain(position_.effect_of(move)),
                .traits = appraiser_.traits(move)};
    if (kind == MoveRow::Kind::Move) row.tally = {.moves = 1, .best = row.gain};
    return row;
  }

  survey::Tally& tally_of(const Move& start) {
    const auto [entry, is_new] = tree_.tallies_.try_emplace(branch_key(start));
    if (is_new) entry->second = counter_.count(start, {.links = links_counted_at_once});
    return entry->second;
  }

  [[nodiscard]] std::optional<bool> chosen_opening(const Move& start) const {
    const auto found = tree_.opened_.find(branch_key(start));
    return found != tree_.opened_.end() ? std::optional(found->second) : std::nullopt;
  }

  void list(std::vector<Node>& nodes, int depth, int shared_hops) {
    if (tree_.by_gain_)
      std::ranges::stable_sort(nodes, std::greater{}, [](const Node& node) { return node.row.tally.best; });
    for (Node& node : nodes) {
      node.row.depth = depth;
      node.row.shared_hops = shared_hops;
      const MoveRow& row = tree_.rows_.emplace_back(std::move(node.row));
      if (row.open) list(node.children, depth + 1, static_cast<int>(row.move.hops.size()));
    }
  }

  MoveTree& tree_;
  const Position& position_;
  survey::Appraiser appraiser_;
  survey::MoveCounter counter_;
};

void MoveTree::set_filter(const survey::MoveFilter& filter) {
  if (std::exchange(filter_, filter) == filter) return;
  tallies_.clear();
  stale_ = true;
}

void MoveTree::sort_by_gain(bool on) { stale_ |= std::exchange(by_gain_, on) != on; }

void MoveTree::set_open(const Move& start, bool open) {
  opened_[branch_key(start)] = open;
  stale_ = true;
}

void MoveTree::learn(std::span<const BranchTally> tallies) {
  for (const auto& [start, tally] : tallies) {
    const auto [entry, is_new] = tallies_.try_emplace(branch_key(start), tally);
    if (!is_new) entry->second = fuller_of(entry->second, tally);
  }
  stale_ = true;
}

bool MoveTree::rebuild() {
  if (!std::exchange(stale_, false)) return false;
  rows_.clear();
  forbidden_.clear();
  uncounted_.clear();
  total_ = {};
  if (!history_.position().outcome()) Builder(*this).build();
  return true;
}

}  // namespace hopscope::app
