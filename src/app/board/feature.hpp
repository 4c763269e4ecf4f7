// How the parts of the application plug into it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "app/board/scene.hpp"
#include "rules/history.hpp"

namespace hopscope::app {

class Feature {
 public:
  Feature() = default;
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  // Once a frame, and again if the position changes during it: take the results of jobs, follow the cursor,
  // ask for the next frame.
  virtual void update() {}
  // Adds marks and arcs to the board, or replaces what it shows.
  virtual void decorate(Scene& /*scene*/) const {}
  // Offered a click on the board before it can lift a piece. Returns whether it took the click.
  virtual bool click(Square /*square*/) { return false; }
  // The drag and release of a click that it took. A release off the board has no square.
  virtual void drag(Point /*point*/) {}
  virtual void release(std::optional<Square> /*square*/) {}
  // Whether it shows the engine's advice on the game's present position. A game with help does not count.
  [[nodiscard]] virtual bool gives_help() const { return false; }
};

// Retry and Guess are not on the mode switch: they are entered from Play or Study, and return there.
enum class ModeId : std::uint8_t { Play, Study, Learn, Retry, Guess };

// In flags, links and settings.
inline constexpr std::array<std::string_view, 3> mode_names{"play", "study", "learn"};

constexpr std::string_view mode_name(ModeId mode) { return mode_names.at(static_cast<std::size_t>(mode)); }

constexpr std::optional<ModeId> mode_named(std::string_view name) {
  const auto place = static_cast<std::size_t>(std::ranges::find(mode_names, name) - mode_names.begin());
  return place < mode_names.size() ? std::optional(static_cast<ModeId>(place)) : std::nullopt;
}

// A way of using the board. Only the active mode decorates and takes clicks.
class Mode : public Feature {
 public:
  [[nodiscard]] virtual ModeId id() const = 0;
  // The cursor's root follows this. When it grows by one move, that move is animated and heard.
  [[nodiscard]] virtual const History& history() const = 0;
  // Whose end of the board is at the bottom, unless the board is flipped.
  [[nodiscard]] virtual Side near_side() const { return Side::First; }

  // Called on becoming active, and when the person picks another game. The mode may keep to the game that it
  // holds.
  virtual void enter(Game game) = 0;
  virtual void choose_game(Game game) = 0;
  virtual void leave() {}

  // Whether a person may now move for the side to move.
  [[nodiscard]] virtual bool may_move() const = 0;
  virtual void play(const Move& legal_move) = 0;

  // What is drawn on the position that its history has reached. A mode that cannot keep drawings returns
  // false.
  [[nodiscard]] virtual Drawings drawings() const { return {}; }
  virtual bool keep_drawings(const Drawings& /*drawings*/) { return false; }

  // Whether the game has ended, so that no move follows.
  [[nodiscard]] virtual bool is_over() const { return history().outcome() && !may_move(); }
  [[nodiscard]] virtual bool is_audible() const { return true; }
  // While a lesson or puzzle waits for its answer, no panel may give it away.
  [[nodiscard]] virtual bool hides_answers() const { return false; }
};

}  // namespace hopscope::app
