#include "rules/survey/counting.hpp"

#include "rules/chesskers/moves.hpp"

namespace hopscope::survey {

template <class Board>
class MoveCounter::Walk {
 public:
  Walk(MoveCounter& counter, const Board& board, const Effort& effort)
      : counter_(counter), appraiser_(counter.appraiser_), board_(board), meter_(effort) {}

  // `taken` is the gain of the pieces that the link has taken.
  Tally from(const Link& link, Gain taken, ProgressRange range) {
    Tally tally = stopping_at(link, taken);
    if (!link.ended) tally.add(beyond(link, taken, range));
    return tally;
  }

 private:
  Tally stopping_at(const Link& link, Gain taken) {
    Tally tally;
    if (!may_stop(board_, link)) return tally;
    auto consider = [&](const Effect& effect) {
      if (appraiser_.passes(counter_.filter_, effect, link.ended && link.hop.wraps()))
        tally.add({.moves = 1, .best = taken + appraiser_.gain_of_arriving(effect)});
    };
    chesskers::for_each_choice(link.effect(), link.promotes(), consider);
    found_ += tally.moves;
    return tally;
  }

  Tally beyond(const Link& link, Gain taken, ProgressRange range) {
    if (const Beyond* known = counter_.cache_.find(link)) {
      found_ += known->moves;
      if (known->moves == 0) return {};
      return {.moves = known->moves, .best = Gain{known->best_kings, known->best_material}};
    }
    const Links links(board_, link);
    if (links.empty()) return {};
    if (!meter_.allows({found_, range.start})) return {.complete = false};

    Tally tally;
    for (std::size_t i = 0; const Link& next : links) {
      const Gain more = taken + appraiser_.gain_of_taking(lowest(next.taken ^ link.taken));
      tally.add(from(next, more, range.part(i++, links.size())));
    }
    if (tally.complete) {
      const Gain best = tally.best.value_or(Gain{});
      counter_.cache_.store(link, {tally.moves, static_cast<std::int16_t>(best.kings),
                                   static_cast<std::int16_t>(best.material)});
    }
    return tally;
  }

  MoveCounter& counter_;
  const Appraiser& appraiser_;
  const Board& board_;
  EffortMeter meter_;
  std::uint64_t found_ = 0;
};

Tally MoveCounter::count(const Move& start, const Effort& effort) {
  if (!filter_.admits_piece(*position_.at(start.from), start.from)) return {};
  return position_.visit([&]<class Board>(const Board& board) {
    const Link link = link_after(board, start);
    Gain taken;
    for (const Square victim : squares_of(link.taken)) taken = taken + appraiser_.gain_of_taking(victim);
    return Walk<Board>(*this, board, effort).from(link, taken, {});
  });
}

}  // namespace hopscope::survey
