// Hands out the moves of a position, most promising first. Steps are generated only if the captures do not
// settle the matter.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "ai/search/ordering.hpp"

namespace hopscope::ai {

template <SearchableGame G>
class MovePicker {
 public:
  // `captures` holds the position's captures, and is the picker's to work in.
  MovePicker(const typename G::Board& board, Candidates& captures, const Ordering& ordering,
             Ordering::Place place)
      : board_(board),
        moves_(captures),
        ordering_(ordering),
        place_(place),
        steps_to_come_(!G::must_capture(board)) {
    rank_from(0);
    const bool best_was_a_step =
        place.best_before != MoveTag::None && std::ranges::none_of(moves_, [&](const Candidate& move) {
          return tag_of(move.effect) == place.best_before;
        });
    if (best_was_a_step) add_steps();
  }

  [[nodiscard]] std::span<const Candidate> tried() const { return std::span(moves_).first(tried_); }
  [[nodiscard]] bool is_only_move() const { return !steps_to_come_ && generated_ == 1; }

  std::optional<Candidate> next() {
    bring_best_forward();
    if (steps_to_come_ && (tried_ == moves_.size() || !Ordering::is_above_steps(moves_[tried_]))) {
      add_steps();
      bring_best_forward();
    }
    if (tried_ == moves_.size()) return std::nullopt;
    return moves_[tried_++];
  }

  // Drops the moves still to come that gain no more than this. Returns whether there were any.
  bool drop_up_to(int gain) {
    const bool drops_steps = gain >= 0 && std::exchange(steps_to_come_, false);
    const auto dropped =
        std::remove_if(untried(), moves_.end(), [&](const Candidate& move) { return move.gain <= gain; });
    const bool drops_listed = dropped != moves_.end();
    moves_.erase(dropped, moves_.end());
    return drops_steps || drops_listed;
  }

 private:
  // Most visits end within a few moves, so the rest are sorted only if it comes to that.
  static constexpr std::size_t picks_before_sorting = 4;

  Candidates::iterator untried() { return moves_.begin() + static_cast<std::ptrdiff_t>(tried_); }

  void rank_from(std::size_t first) {
    for (Candidate& move : std::span(moves_).subspan(first))
      move.rank = ordering_.rank(move, place_, generated_++);
    sorted_ = false;
  }

  void add_steps() {
    if (!std::exchange(steps_to_come_, false)) return;
    const std::size_t first = moves_.size();
    G::add_steps(board_, moves_);
    rank_from(first);
  }

  // Each move's index is packed into the low bits of its rank, so finding the maximum needs no branch.
  [[nodiscard]] std::uint32_t best_untried() const {
    std::uint64_t best = 0;
    for (std::size_t place = tried_; place < moves_.size(); ++place)
      best = std::max(best, std::uint64_t{moves_[place].rank} << 32U | place);
    return static_cast<std::uint32_t>(best);
  }

  void bring_best_forward() {
    if (sorted_ || tried_ == moves_.size()) return;
    const auto outranks = [](const Candidate& a, const Candidate& b) { return a.rank > b.rank; };
    if (tried_ < picks_before_sorting) return std::swap(moves_[tried_], moves_[best_untried()]);
    std::sort(untried(), moves_.end(), outranks);
    sorted_ = true;
  }

  const typename G::Board& board_;
  Candidates& moves_;
  const Ordering& ordering_;
  Ordering::Place place_;
  std::size_t generated_ = 0;
  std::size_t tried_ = 0;
  bool steps_to_come_;
  bool sorted_ = false;
};

}  // namespace hopscope::ai
