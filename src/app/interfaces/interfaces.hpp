// All that one feature may ask of another. `Application` connects them, so no feature includes another.
#pragma once

#include <functional>

#include "app/board/feature.hpp"
#include "rules/records/record.hpp"

namespace hopscope::ai {
class Trace;
struct SearchSettings;
}  // namespace hopscope::ai

namespace hopscope::app {

// Going to another mode, perhaps with a game.
class Navigation {
 public:
  virtual ~Navigation() = default;

  virtual void choose_mode(ModeId mode) = 0;
  virtual void open_in_study(Record record) = 0;
  virtual void play_from(History history) = 0;
};

// The game in Play, for the coach.
class PlayedGame {
 public:
  virtual ~PlayedGame() = default;

  [[nodiscard]] virtual const History& history() const = 0;
  // The game with its result, and the names of the programs that played it.
  [[nodiscard]] virtual Record record() const = 0;
  // The person's side, if exactly one is playing.
  [[nodiscard]] virtual std::optional<Side> lone_person() const = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
  [[nodiscard]] virtual bool is_exhibition() const = 0;
};

// The game in Study, for the coach.
class StudiedGame {
 public:
  virtual ~StudiedGame() = default;

  // The line through the position shown, or the main line. Nothing while the game cannot be edited.
  [[nodiscard]] virtual std::optional<History> editable_line(bool main_line) const = 0;
  [[nodiscard]] virtual const Record& record() const = 0;
  [[nodiscard]] virtual bool holds(const History& line) const = 0;
  // Goes to the end of a line, adding the moves that the game lacks.
  virtual void keep(const History& line) = 0;
  // One edit that adds notes or variations, and takes no move away.
  virtual void annotate(const std::function<void(Record&)>& add) = 0;
  // Opens a game as unsaved work. Work that it would replace is asked about first.
  virtual void open_unsaved(Record record) = 0;
};

// The search tree, for the lessons that show one.
class SearchDisplay {
 public:
  virtual ~SearchDisplay() = default;

  // Runs a search in the background and shows it.
  virtual void show_search(const History& history, const ai::SearchSettings& settings) = 0;
  virtual void clear() = 0;
  // Whether it shows a search of this position, or is running any.
  [[nodiscard]] virtual bool could_reveal(const Position& position) const = 0;
};

}  // namespace hopscope::app
