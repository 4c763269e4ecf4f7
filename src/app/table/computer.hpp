// The computer as a player: it thinks in the background, at a pace that a person can follow.
#pragma once

#include <memory>
#include <optional>

#include "app/board/rest_timer.hpp"
#include "app/engines/engines.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/job.hpp"
#include "app/table/table_game.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::app {

// What the computer is called among those who have moved.
std::string computer_name(int level);

class Computer {
 public:
  struct DrawAnswer {
    bool accepts = false;
    int score = 0;  // its own view of the position, for its own side
  };

  Computer(RestTimer rest_timer, Workers& workers, std::uint64_t seed, Engines& engines, Notices& notices)
      : workers_(workers), engines_(engines), notices_(notices), rest_timer_(rest_timer), random_(seed) {}

  // Call in each frame of its turn. Returns the move once it is chosen and the board is ready for it, or how
  // the seat's outside engine failed.
  std::optional<Result<Move>> think(const TableGame& game, int level);
  // Call in each frame while a draw offer to `side` waits.
  std::optional<DrawAnswer> consider_draw(const History& history, Side side);
  // Drops whatever it was thinking about.
  void forget();

  [[nodiscard]] bool is_thinking() const { return search_.pending(); }

  // The last search that it has a tree of.
  [[nodiscard]] const std::shared_ptr<const Decision>& decision() const { return decision_; }
  void forget_decision();
  // Call in each frame. While it has no tree, as after a restart, it repeats the search behind its last move.
  void recall_decision(const TableGame& game);
  // What the seat's outside engine last said of its move.
  [[nodiscard]] const ai::UciReport& last_report(Seat seat) const {
    return last_reports_[static_cast<std::size_t>(seat)];
  }
  // Ends the seat's outside engine.
  void dismiss(Seat seat);

 private:
  struct Choice {
    Result<Move> move;
    std::shared_ptr<const Decision> decision;
    ai::UciReport report;   // of an outside engine
    std::string complaint;  // about its trace
  };

  [[nodiscard]] Job<Choice> own_search(const TableGame& game, int level);
  [[nodiscard]] Job<Choice> outside_search(const TableGame& game);

  Workers& workers_;
  Engines& engines_;
  Notices& notices_;
  RestTimer rest_timer_;
  Random random_;
  std::shared_ptr<const Decision> decision_;
  std::optional<Job<std::shared_ptr<const Decision>>> recollection_;  // tried once
  bool was_sent_ = false;  // its last move came with an outside engine's tree
  std::array<ai::UciReport, 2> last_reports_;
  Job<Choice> search_;
  std::optional<Choice> chosen_;
  Job<DrawAnswer> draw_;
};

}  // namespace hopscope::app
