// The whole application without pixels: it owns the features and connects them. The window is a view of it.
#pragma once

#include <memory>
#include <optional>

#include "ai/outside/channel.hpp"
#include "app/board/move_entry.hpp"
#include "app/board/pen.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/calendar.hpp"
#include "app/services/ending_tables.hpp"
#include "app/services/workers.hpp"

namespace hopscope::app {

class Coach;
class Debugger;
class Engines;
class Exploration;
class Learn;
class MoveExplorer;
class Presentation;
class Proofs;
class Stepper;
class Study;
class Table;
class Threats;

// The world outside, which the window supplies and a test replaces. It outlives the application.
struct Services {
  Workers& workers;
  Files& files;
  Speaker& speaker;
  Folders folders;
  Storage::Access access = Storage::Access::ReadWrite;
  std::uint64_t seed = 0;  // for what should differ from run to run
  ai::Launcher launcher;   // starts outside engines; unset where there can be none
  SolvingMeans solving;
  Calendar calendar = system_date;
};

class Application final : public Navigation {
 public:
  // Starts in the mode and game of the last run.
  explicit Application(const Services& services);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application() override;

  // Once a frame, before anything is drawn.
  void update(double now);
  // Between the parts of a frame: updates the features again if the position has changed.
  void catch_up();
  // Once a frame, after everything is drawn: applies and saves what the frame's input changed.
  void settle();

  void choose_mode(ModeId mode) override;
  void open_in_study(Record record) override;
  void play_from(History history) override;
  void choose_game(Game game);

  // The games, progress, settings and unsaved study, as one file.
  Result<std::string> write_backup();
  // Adds a backup's games and progress to those that are here, and takes its settings.
  Result<void> load_backup(std::string_view bytes);

  // A press on the board goes to the first feature that wants it, and otherwise to the move in hand.
  void press(Square square);
  void drag(Point point);
  void release(std::optional<Square> square);
  // Escape: backs out of the innermost thing in progress. Returns whether there was one.
  bool back_out();

  // The board as it should look now.
  [[nodiscard]] Scene scene() const;

  [[nodiscard]] ModeId mode() const { return board_.mode().id(); }
  // The mode on the switch, which during a retry or a round of guesses is the one to go back to.
  [[nodiscard]] ModeId chosen_mode() const;
  // Whether nothing at all had been stored when it started.
  [[nodiscard]] bool is_first_start() const { return is_first_start_; }

  // These are for the shell, which gives each view the few that it needs.
  [[nodiscard]] Files& files() { return files_; }
  [[nodiscard]] Workers& workers() { return workers_; }
  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] Preferences& preferences() { return preferences_; }
  [[nodiscard]] const Clock& clock() const { return clock_; }
  [[nodiscard]] EndingTables& endings() { return endings_; }
  [[nodiscard]] BoardState& board() { return board_; }
  [[nodiscard]] const BoardState& board() const { return board_; }
  [[nodiscard]] MoveEntry& entry() { return entry_; }
  [[nodiscard]] Pen& pen() { return pen_; }
  [[nodiscard]] Engines& engines();
  [[nodiscard]] Table& table();
  [[nodiscard]] Study& study();
  [[nodiscard]] Exploration& exploration();
  [[nodiscard]] Learn& learn();
  [[nodiscard]] Debugger& debugger();
  [[nodiscard]] Stepper& stepper();
  [[nodiscard]] MoveExplorer& explorer();
  [[nodiscard]] Threats& threats();
  [[nodiscard]] Coach& coach();
  [[nodiscard]] Proofs& proofs();
  [[nodiscard]] Presentation& presentation();

 private:
  struct Features;

  void update_features();
  Mode& mode_with_id(ModeId id);

  Files& files_;
  Workers& workers_;
  Notices notices_;
  Storage storage_;
  Preferences preferences_{storage_};
  bool is_first_start_ = preferences_.are_untouched() && storage_.list({}).empty();
  Clock clock_;
  EndingTables endings_;
  BoardState board_;
  MoveEntry entry_{board_, clock_, preferences_, notices_};
  Pen pen_{board_, entry_};
  std::unique_ptr<Features> features_;
  Game game_before_learn_ = Game::Checkers;
  std::uint64_t updated_revision_ = 0;
  Feature* pressed_ = nullptr;  // took the press that has not been released yet
};

}  // namespace hopscope::app
