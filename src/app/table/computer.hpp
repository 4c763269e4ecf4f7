// The computer as a player: it thinks in the background, at a pace that a person can follow.
#pragma once

#include <memory>
#include <optional>

#include "ai/outside/uci_engine.hpp"
#include "app/board/pace.hpp"
#include "app/services/job.hpp"
#include "app/table/table_game.hpp"
#include "app/workspace.hpp"

namespace hopscope::app {

// Starts an outside engine and ends it again, to learn its name or why it cannot play.
Job<Result<std::string>> audition(Workspace& workspace, const std::string& command, Game game);

class Computer {
 public:
  struct DrawAnswer {
    bool accepts = false;
    int score = 0;  // its own view of the position, for its own side
  };

  explicit Computer(Workspace& workspace) : workspace_(workspace), pace_(workspace) {}

  // Call in each frame of its turn. Returns the move once it is chosen and the board is ready for it, or how
  // the seat's outside engine failed.
  std::optional<Result<Move>> think(const TableGame& game, int level);
  // Call in each frame while a draw offer to `side` waits.
  std::optional<DrawAnswer> consider_draw(const History& history, Side side);
  // Drops whatever it was thinking about.
  void forget();

  [[nodiscard]] bool is_thinking() const { return search_.pending(); }

  // What the seat's outside engine last said of its move.
  [[nodiscard]] const std::optional<ai::UciEngine::Reply>& last_reply(Seat seat) const {
    return guest(seat).last_reply;
  }
  // Ends the seat's outside engine.
  void dismiss(Seat seat);

 private:
  struct Choice {
    Result<Move> move;
    std::shared_ptr<const ai::Trace> trace;     // of our own search
    std::optional<ai::UciEngine::Reply> reply;  // of an outside engine
  };
  struct Guest {
    std::shared_ptr<ai::UciEngine> engine;
    std::optional<ai::UciEngine::Reply> last_reply;
  };

  [[nodiscard]] Guest& guest(Seat seat) { return guests_[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] const Guest& guest(Seat seat) const { return guests_[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] Job<Choice> own_search(const TableGame& game, int level);
  [[nodiscard]] Job<Choice> outside_search(const TableGame& game);

  Workspace& workspace_;
  Pace pace_;
  std::array<Guest, 2> guests_;
  Job<Choice> search_;
  std::optional<Choice> chosen_;
  Job<DrawAnswer> draw_;
};

}  // namespace hopscope::app
