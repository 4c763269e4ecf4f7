#include "rules/survey/captures.hpp"

#include <array>
#include <variant>

#include "rules/legal_moves.hpp"
#include "rules/survey/link_cache.hpp"

namespace hopscope::survey {
namespace {

// No chain is as long, as each hop takes one of the 32 pieces.
constexpr std::size_t beyond_any_chain = 32;

struct Pass {
  std::size_t most_hops = 0;
  ProgressRange range;
};

// Short chains matter most, so they are found first in case the walk stops early.
constexpr std::array<Pass, 4> capture_passes{
    {{1, {0, 0}}, {3, {0, 0}}, {7, {0, 0.05F}}, {beyond_any_chain, {0.05F, 0.95F}}}};

// A knight lands on its own colour, so it only ever takes pieces on the other.
Bitboard possible_victims(const Link& link) {
  if (link.piece.kind != Kind::Knight) return ~Bitboard{0};
  return is_dark(link.from) ? ~dark_squares : dark_squares;
}

template <class Board>
class CaptureFinder {
 public:
  CaptureFinder(const Board& board, Bitboard targets, const Effort& effort) : board_(board), meter_(effort) {
    wanted_.fill(targets);
  }

  Captures find(Bitboard movers) {
    for (const Pass& pass : capture_passes) {
      most_hops_ = pass.most_hops;
      cut_short_ = false;
      seen_ = {};
      for (std::size_t i = 0; const Square from : squares_of(movers))
        follow(first_link(board_, from), pass.range.part(i++, count(movers)));
      if (!cut_short_ || meter_.stopped()) break;
    }
    found_.complete = !meter_.stopped();
    return found_;
  }

 private:
  void follow(const Link& link, ProgressRange range) {
    if (link.ended || (wanted_[route_.size() + 1] & possible_victims(link)) == 0) return;
    if (link.taken != 0 && seen_.find(link) != nullptr) return;
    const Links links(board_, link);
    if (links.empty()) return;
    if (route_.size() == most_hops_) {
      cut_short_ = true;
      return;
    }
    if (link.taken != 0) {
      if (!meter_.allows({found_.chains.size(), range.start})) return;
      seen_.store(link, {});
    }
    for (std::size_t i = 0; const Link& next : links) {
      route_.push_back(next.hop);
      note(next);
      follow(next, range.part(i++, links.size()));
      route_.pop_back();
    }
  }

  void note(const Link& link) {
    const Bitboard victims = link.taken & wanted_[route_.size()];
    if (victims == 0 || !may_stop(board_, link)) return;
    Move move{link.from, link.at(), route_};
    if (link.promotes()) move.promotion = promotion_kinds.front();
    for (const Square victim : squares_of(victims)) found_.chains[victim] = move;
    for (std::size_t hops = route_.size(); hops < wanted_.size(); ++hops) wanted_[hops] &= ~victims;
  }

  const Board& board_;
  EffortMeter meter_;
  std::array<Bitboard, beyond_any_chain + 1> wanted_{};  // by length: the targets with no chain as short yet
  LinkCache<std::monostate> seen_;
  std::vector<Hop> route_;
  std::size_t most_hops_ = 0;
  bool cut_short_ = false;
  Captures found_;
};

}  // namespace

Captures find_captures(const Position& position, Bitboard targets, const Effort& effort) {
  return position.visit([&]<class Board>(const Board& board) {
    return CaptureFinder<Board>(board, targets, effort).find(movable_pieces(position));
  });
}

}  // namespace hopscope::survey
