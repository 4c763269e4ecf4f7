// The computer as a player: it thinks in the background, at a pace that a person can follow.
#pragma once

#include <memory>
#include <optional>

#include "ai/outside/uci_engine.hpp"
#include "app/board/rest_timer.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/job.hpp"
#include "app/table/table_game.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::app {

class Computer {
 public:
  struct DrawAnswer {
    bool accepts = false;
    int score = 0;  // its own view of the position, for its own side
  };

  Computer(RestTimer rest_timer, Workers& workers, std::uint64_t seed, ai::Launcher launcher)
      : workers_(workers), rest_timer_(rest_timer), random_(seed), launcher_(std::move(launcher)) {}

  [[nodiscard]] bool can_start_engines() const { return launcher_ != nullptr; }

  // Starts an outside engine and ends it again, to learn its name or why it cannot play.
  [[nodiscard]] Job<Result<std::string>> probe_engine(const std::string& command, Game game) const;

  // Call in each frame of its turn. Returns the move once it is chosen and the board is ready for it, or how
  // the seat's outside engine failed.
  std::optional<Result<Move>> think(const TableGame& game, int level);
  // Call in each frame while a draw offer to `side` waits.
  std::optional<DrawAnswer> consider_draw(const History& history, Side side);
  // Drops whatever it was thinking about.
  void forget();

  [[nodiscard]] bool is_thinking() const { return search_.pending(); }

  // The search that chose its last move.
  [[nodiscard]] const std::shared_ptr<const ai::Trace>& decision() const { return decision_; }
  void forget_decision() { decision_.reset(); }
  // What the seat's outside engine last said of its move.
  [[nodiscard]] const std::optional<ai::UciEngine::Reply>& last_reply(Seat seat) const {
    return seated(seat).last_reply;
  }
  // Ends the seat's outside engine.
  void dismiss(Seat seat);

 private:
  struct Choice {
    Result<Move> move;
    std::shared_ptr<const ai::Trace> trace;     // of our own search
    std::optional<ai::UciEngine::Reply> reply;  // of an outside engine
  };
  struct SeatedEngine {
    std::shared_ptr<ai::UciEngine> engine;
    std::optional<ai::UciEngine::Reply> last_reply;
  };

  [[nodiscard]] SeatedEngine& seated(Seat seat) { return engines_[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] const SeatedEngine& seated(Seat seat) const {
    return engines_[static_cast<std::size_t>(seat)];
  }
  [[nodiscard]] Job<Choice> own_search(const TableGame& game, int level);
  [[nodiscard]] Job<Choice> outside_search(const TableGame& game);

  Workers& workers_;
  RestTimer rest_timer_;
  Random random_;
  ai::Launcher launcher_;
  std::shared_ptr<const ai::Trace> decision_;
  std::array<SeatedEngine, 2> engines_;
  Job<Choice> search_;
  std::optional<Choice> chosen_;
  Job<DrawAnswer> draw_;
};

}  // namespace hopscope::app
