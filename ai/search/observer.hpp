// The events that the search reports to an observer, and the observer that ignores them.
#pragma once

#include <concepts>
#include <cstdint>

#include "ai/basics/score.hpp"
#include "rules/board/move.hpp"
#include "rules/board/zobrist.hpp"

namespace hopscope::ai {

// One call of the search on a position. One line may be visited many times.
struct Visit {
  Effect move;  // that led here
  int ply = 0;
  int depth = 0;  // left to search; from 0 down, only captures are
  ScoreWindow window;
  int reduction = 0;   // plies taken off because the move came late
  bool again = false;  // a re-search, after a reduced or narrow one
};

// Why a visit ended.
enum class NodeEnd : std::uint8_t {
  AllSearched,
  Cutoff,
  TableHit,
  ReverseFutility,
  Futility,
  LateMovePruning,
  Horizon,
  Threatened,
  StandPat,
  Quiet,
  Repetition,
  QuietPlies,
  GameOver,
  Interrupted,
  Unknown,  // another engine's trace does not say
};

struct Conclusion {
  int score = 0;
  NodeEnd end = NodeEnd::AllSearched;
  bool incomplete = false;  // the score rests on a position with chains left ungenerated
};

template <class O>
concept SearchObserver = requires(O observer, typename O::Stamp stamp) {
  observer.enter(Visit{}, PositionKey{});
  observer.evaluated(0);
  observer.capped();         // chains of this position were left ungenerated
  observer.new_best_move();  // the visit that has just ended gave it
  observer.table_hit(stamp);
  observer.leave(Conclusion{});
  observer.result_taken();  // from the visit to the root that has just ended
  // What the table keeps with an entry that is stored now, to hand back on a hit.
  { observer.stamp() } -> std::same_as<typename O::Stamp>;
};

// Ignores every event. An observer derives from it and redefines the functions that it needs.
struct NoObserver {
  struct Stamp {};

  static void enter(const Visit& /*visit*/, PositionKey /*key*/) {}
  static void evaluated(int /*score*/) {}
  static void capped() {}
  static void new_best_move() {}
  static void table_hit(Stamp /*source*/) {}
  static void leave(const Conclusion& /*conclusion*/) {}
  static void result_taken() {}
  static Stamp stamp() { return {}; }
};

}  // namespace hopscope::ai
