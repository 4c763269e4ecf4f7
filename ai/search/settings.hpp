// What a search is given, and what it returns.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ai/basics/score.hpp"
#include "ai/basics/techniques.hpp"
#include "ai/basics/tuning.hpp"
#include "rules/history.hpp"

namespace hopscope::ai {

struct Weights;

// Exact results that an analysis may take in place of searching. The computer player is never given any.
class KnownEndings {
 public:
  KnownEndings() = default;
  KnownEndings(const KnownEndings&) = delete;
  KnownEndings& operator=(const KnownEndings&) = delete;
  virtual ~KnownEndings() = default;

  [[nodiscard]] virtual int most_pieces() const = 0;
  // For the side to move, just after a move that was not quiet, so that no earlier position can come again.
  virtual std::optional<int> score(const Position& position) = 0;
};

inline constexpr int deepest_iteration = 100;
inline constexpr int loudest_noise = 1000;

// The positions in which a level departs from its budget, as a person does.
struct Habits {
  int oversights =
      0;  // in a thousand moves: it does not look at the reply, and so may leave a piece to be taken
  int glances = 0;  // likewise: it plays out the captures but looks no further, and so may miss a shot
  std::uint64_t finishing_nodes =
      0;  // if not 0, it searches at least this many, with no noise, in an ending that it leads

  friend bool operator==(const Habits&, const Habits&) = default;
};

// The search ends at the first limit that it meets. With none, it runs until it is stopped or sees the end.
struct SearchSettings {
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  std::optional<std::chrono::milliseconds> time;
  // On a clock: about how long to think. A settled choice is made sooner, and a doubtful one later.
  std::optional<std::chrono::milliseconds> usual_time;

  Techniques techniques = Techniques::standard();
  int noise = 0;                   // each evaluation is off by up to this much, depending on the position
  std::uint64_t seed = 0;          // its low 32 bits pick a pattern of noise
  int lines = 1;                   // how many of the best moves get an exact score
  std::vector<Move> only_moves;    // legal moves to choose among; empty for all
  bool hurries_only_move = false;  // ends early when there is no choice to make
  Habits habits;
  std::optional<Tuning> tuning;            // in place of the game's own
  std::shared_ptr<const Weights> weights;  // in place of the shipped ones
  std::shared_ptr<KnownEndings> endings;   // for one search at a time

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

// A move with the best play that the search saw after it.
struct ScoredLine {
  std::vector<Move> moves;  // never empty
  int score = 0;
  bool incomplete = false;  // the score rests on a position with chains left ungenerated

  friend bool operator==(const ScoredLine&, const ScoredLine&) = default;
};

struct SearchResult {
  std::optional<Move> move;  // there is one whenever the position has a legal move
  int score = 0;             // for the side to move
  int depth = 0;             // of the iteration that chose the move
  std::uint64_t nodes = 0;   // the budget spent: positions visited, and in chesskers the hops generated
  std::vector<Move> pv;
  bool incomplete = false;
  bool interrupted = false;       // the budget ran out, or the search was stopped, within an iteration
  std::vector<ScoredLine> lines;  // best first, and the first is `pv`

  friend bool operator==(const SearchResult&, const SearchResult&) = default;
};

// Called on the search's thread with the result so far.
using IterationCallback = std::function<void(const SearchResult&)>;

}  // namespace hopscope::ai
