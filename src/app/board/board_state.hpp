// What features may know of the board: the cursor, the active mode, and whether a move is being animated.
#pragma once

#include "app/board/animation.hpp"
#include "app/board/cursor.hpp"
#include "app/board/feature.hpp"
#include "app/board/preferences.hpp"

namespace hopscope::app {

class BoardState {
 public:
  BoardState(Settings& settings, Notices& notices, Speaker& speaker)
      : settings_(settings), notices_(notices), speaker_(speaker) {}

  [[nodiscard]] Cursor& cursor() { return cursor_; }
  [[nodiscard]] const Cursor& cursor() const { return cursor_; }
  [[nodiscard]] Game game() const { return cursor_.root().game(); }
  [[nodiscard]] const Mode& mode() const { return *mode_; }
  [[nodiscard]] bool is_in(ModeId mode) const { return mode_->id() == mode; }
  [[nodiscard]] bool is_animating() const { return animation_.has_value(); }

  // Whether the panels describe the end of a game that is over.
  [[nodiscard]] bool describes_the_end() const {
    return mode_->is_over() && cursor_.described() == cursor_.root();
  }
  // Outside Study the panels avoid the engine's own terms, until those are asked for.
  [[nodiscard]] bool speaks_plainly() const {
    return !is_in(ModeId::Study) && !settings_.get(settings::engine_terms);
  }

  void sound(Sound sound);
  [[nodiscard]] bool lacks_sound_device() const { return speaker_.lacks_device(); }

 private:
  friend class MoveEntry;  // which alone sets the mode and animates

  Settings& settings_;
  Notices& notices_;
  Speaker& speaker_;
  Cursor cursor_{History(all_games.front())};
  Mode* mode_ = nullptr;                // never null once the application is constructed
  std::optional<Animation> animation_;  // of the root's last move, or of a hop in the hand
};

}  // namespace hopscope::app
