// The whole application without pixels: it owns the features, and the window is a view of it.
#pragma once

#include <memory>
#include <optional>

#include "app/board/move_entry.hpp"
#include "app/workspace.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

class Coach;
class Debugger;
class Learn;
class MoveExplorer;
class Stepper;
class Study;
class Table;
class Threats;
struct Slip;

class Application {
 public:
  // Starts in the mode and game of the last run.
  explicit Application(const Services& services);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application();

  // Once a frame, before anything is drawn.
  void update(double now);
  // Between the parts of a frame: if one has changed the position, the next must not see what the features
  // knew of the old one.
  void catch_up();
  // Once a frame, after everything is drawn: takes up what the frame's input changed.
  void settle();

  void choose_mode(ModeId mode);
  void choose_game(Game game);
  void open_in_study(const History& history);
  void open_in_study(Record record);
  void open_table_in_study();
  // Leaves the game as it is, for a second try at one of its moves.
  void retry(Slip slip);

  // A press on the board goes to the first feature that wants it, and otherwise to the move in hand.
  void press(Square square);
  void drag(Point point);
  void release(std::optional<Square> square);
  // Escape: backs out of the innermost thing in progress. Returns whether there was one.
  bool back_out();

  // The board as it should look now.
  [[nodiscard]] Scene scene() const;

  [[nodiscard]] ModeId mode() const { return workspace_.mode->id(); }
  // The mode on the switch, which during a retry is the one to go back to.
  [[nodiscard]] ModeId chosen_mode() const;
  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }
  [[nodiscard]] MoveEntry& entry() { return entry_; }
  [[nodiscard]] Table& table();
  [[nodiscard]] Study& study();
  [[nodiscard]] Learn& learn();
  [[nodiscard]] Debugger& debugger();
  [[nodiscard]] Stepper& stepper();
  [[nodiscard]] MoveExplorer& explorer();
  [[nodiscard]] Threats& threats();
  [[nodiscard]] Coach& coach();

 private:
  struct Features;

  void update_features();
  Mode& mode_with_id(ModeId id);

  Workspace workspace_;
  MoveEntry entry_;
  std::unique_ptr<Features> features_;
  Game game_before_learn_ = Game::Checkers;
  std::uint64_t updated_revision_ = 0;
  Feature* pressed_ = nullptr;  // took the press that has not been released yet
};

}  // namespace hopscope::app
