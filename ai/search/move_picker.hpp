// Hands out the moves of a position, most promising first. It generates them in stages, since the first few
// often settle the matter: the step that was best last time, then the captures, then the other steps.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "ai/search/ordering.hpp"

namespace hopscope::ai {

// `add_captures()` adds the position's captures to the list that the picker works in.
template <SearchableGame G, std::invocable AddCaptures>
class MovePicker {
 public:
  MovePicker(const typename G::Board& board, bool must_capture, Candidates& list, const Ordering& ordering,
             const Ordering::Place& place, AddCaptures add_captures)
      : board_(board),
        moves_(list),
        ordering_(ordering),
        place_(place),
        add_captures_(add_captures),
        must_capture_(must_capture),
        steps_to_come_(!must_capture) {
    moves_.clear();
  }

  [[nodiscard]] std::span<const Candidate> tried() const { return std::span(moves_).first(tried_); }
  [[nodiscard]] bool is_only_move() const { return must_capture_ && moves_.size() == 1; }

  // Null once there are no more. The move stays in place until the next call.
  const Candidate* next() {
    if (tried_ == 0 && is_a_step(place_.best_before)) {
      add_candidate(moves_, step_tagged(place_.best_before));
      return &moves_[tried_++];
    }
    if (std::exchange(captures_to_come_, false)) add_ranked(add_captures_);
    bring_best_forward();
    if (steps_to_come_ && (tried_ == moves_.size() || !Ordering::is_above_steps(moves_[tried_]))) {
      steps_to_come_ = false;
      add_ranked([&] { G::add_steps(board_, moves_); });
      bring_best_forward();
    }
    return tried_ == moves_.size() ? nullptr : &moves_[tried_++];
  }

  // Drops the moves still to come that gain no more than this. Returns whether there were any.
  bool drop_up_to(int gain) {
    if (std::exchange(captures_to_come_, false)) add_ranked(add_captures_);
    const bool drops_steps = gain >= 0 && std::exchange(steps_to_come_, false);
    const auto dropped =
        std::remove_if(untried(), moves_.end(), [&](const Candidate& move) { return move.gain <= gain; });
    const bool drops_listed = dropped != moves_.end();
    moves_.erase(dropped, moves_.end());
    return drops_steps || drops_listed;
  }
  void drop_steps() { steps_to_come_ = false; }

 private:
  // Most visits end within a few moves, so the rest are sorted only if it comes to that.
  static constexpr std::size_t picks_before_sorting = 8;

  Candidates::iterator untried() { return moves_.begin() + static_cast<std::ptrdiff_t>(tried_); }

  template <class Add>
  void add_ranked(Add add) {
    const std::size_t first = moves_.size();
    add();
    for (Candidate& move : std::span(moves_).subspan(first))
      move.rank = ordering_.rank(move, place_, generated_++);
    sorted_ = false;
    if (tried_ == 0 || first == moves_.size() || !is_a_step(place_.best_before)) return;
    // The step that was best last time has been tried already.
    if (Candidate& best = moves_[best_untried()]; Ordering::was_best_before(best)) {
      best = moves_.back();
      moves_.pop_back();
    }
  }

  // Each move's index is packed into the low bits of its rank, so finding the maximum needs no branch.
  [[nodiscard]] std::uint32_t best_untried() const {
    std::uint64_t best = 0;
    for (std::size_t place = tried_; place < moves_.size(); ++place)
      best = std::max(best, std::uint64_t{moves_[place].rank} << 32U | place);
    return static_cast<std::uint32_t>(best);
  }

  void bring_best_forward() {
    if (sorted_ || tried_ + 1 >= moves_.size()) return;
    const auto outranks = [](const Candidate& a, const Candidate& b) { return a.rank > b.rank; };
    if (tried_ < picks_before_sorting) return std::swap(moves_[tried_], moves_[best_untried()]);
    std::sort(untried(), moves_.end(), outranks);
    sorted_ = true;
  }

  const typename G::Board& board_;
  Candidates& moves_;
  const Ordering& ordering_;
  const Ordering::Place& place_;
  AddCaptures add_captures_;
  std::size_t generated_ = 0;
  std::size_t tried_ = 0;
  bool must_capture_;
  bool captures_to_come_ = true;
  bool steps_to_come_;
  bool sorted_ = false;
};

}  // namespace hopscope::ai
