// What every feature shares: the services, the cursor, the active mode and the time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "ai/outside/channel.hpp"
#include "app/board/animation.hpp"
#include "app/cursor.hpp"
#include "app/feature.hpp"
#include "app/services/workers.hpp"
#include "app/shared_settings.hpp"

namespace hopscope::ai {
class Trace;
}

namespace hopscope::app {

// The world outside, which the window supplies and a test replaces. It outlives the application.
struct Services {
  Workers& workers;
  Files& files;
  Speaker& speaker;
  Folders folders;
  Storage::Access access = Storage::Access::ReadWrite;
  std::uint64_t seed = 0;  // for what should differ from run to run
  ai::Launcher launcher;   // starts outside engines; unset where there can be none
};

struct Workspace {
  explicit Workspace(const Services& services);

  [[nodiscard]] Game game() const { return cursor.root().game(); }
  [[nodiscard]] Wording wording(Game of) const { return Wording(of, settings.get(settings::disc_colours)); }
  [[nodiscard]] Wording wording() const { return wording(cursor.shown().line.game()); }
  // Checkers moves are shown with every landing square; chesskers moves in the notation of choice.
  [[nodiscard]] Notation notation(Game of) const {
    return of == Game::Checkers ? Notation::Canonical : settings.get(settings::chesskers_notation);
  }
  [[nodiscard]] std::string written(const Position& position, const Move& move) const {
    return write_move(position, move, notation(position.game()));
  }
  // "12... 15-19".
  [[nodiscard]] std::string numbered(const Position& position, const Move& move) const {
    return move_number_text(position) + ' ' + written(position, move);
  }

  void sound(Sound sound);
  [[nodiscard]] bool lacks_sound_device() const { return speaker_.lacks_device(); }
  // No frames are drawn at rest, so whatever waits or moves asks for one in each `update`.
  void wake_at(double time) { next_wake = std::min(time, next_wake.value_or(time)); }

  Workers& workers;
  Files& files;
  Notices notices;
  Storage storage;
  Settings settings;
  Random random;
  ai::Launcher launcher;

  Cursor cursor;
  Mode* mode = nullptr;                       // never null once the application stands
  std::optional<Animation> animation;         // of the root's last move, or of a hop in the hand
  std::shared_ptr<const ai::Trace> decision;  // the search that chose the computer's last move

  double now = 0;  // seconds
  std::optional<double> next_wake;

 private:
  Speaker& speaker_;
};

}  // namespace hopscope::app
