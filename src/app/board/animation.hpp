// A move being shown one hop at a time, with the sound of each landing.
#pragma once

#include <optional>
#include <vector>

#include "app/board/scene.hpp"
#include "app/services/sound.hpp"

namespace hopscope::app {

// In seconds.
namespace durations {
inline constexpr double step = 0.22;
inline constexpr double hop = 0.36;
inline constexpr double pause_between_hops = 0.14;
inline constexpr double crown_fall = 0.4;
inline constexpr double forced_flash = 0.9;
}  // namespace durations

class Animation {
 public:
  struct Plan {
    Position before;
    Move move;
    int first_stage = 0;      // the earlier ones have been seen already
    bool carried = false;     // the piece was dragged, so it has arrived
    bool unfinished = false;  // the chain is still in the hand
    bool ends_the_game = false;
  };

  // With reduced motion the hops still come one by one, but nothing slides or falls.
  Animation(Plan plan, double now, bool reduced_motion);

  // Moves on, and returns the sounds that have fallen due.
  std::vector<Sound> advance(double now);
  [[nodiscard]] bool finished() const { return finished_; }
  void add_to(Scene& scene) const;

 private:
  [[nodiscard]] double landing_time(int stage) const;
  [[nodiscard]] double stage_seconds() const;
  [[nodiscard]] bool crowns() const;
  [[nodiscard]] float progress() const;

  Plan plan_;
  double started_;
  bool reduced_motion_;
  double elapsed_ = 0;
  int landed_;
  bool finished_ = false;
};

}  // namespace hopscope::app
