// The pieces that the opponent could take next move, and the kings that either side could.
#pragma once

#include <array>
#include <optional>

#include "app/board/board_state.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/clock.hpp"
#include "app/services/job.hpp"
#include "rules/survey/captures.hpp"

namespace hopscope::app {

class MoveEntry;

class Threats final : public Feature {
 public:
  struct Summary {
    int pieces = 0;  // the player's that are threatened
    bool complete = true;
    std::optional<float> progress;  // while the search runs
  };

  Threats(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers, MoveEntry& entry,
          const PlayedGame& played)
      : board_(board),
        clock_(clock),
        preferences_(preferences),
        workers_(workers),
        entry_(entry),
        played_(played) {}

  // Until the person chooses, both are on while they play a game whose hops wrap, as a beginner cannot see
  // those coming.
  [[nodiscard]] Switch pieces_shown() const { return {settings::threats_shown.name, is_on_by_default()}; }
  [[nodiscard]] Switch kings_shown() const { return {"threats.kings_shown", is_on_by_default()}; }

  void update() override;
  void decorate(Scene& scene) const override;
  // Shows the chain that takes a marked piece, and leaves the click to lift that piece too, if it can move.
  bool click(Square square) override;

  // Nothing while threats are switched off or hidden.
  [[nodiscard]] std::optional<Summary> summary() const;
  void stop_looking();
  void look_again();

  // The shortest chain that takes the piece which was clicked, ready to be stepped through.
  [[nodiscard]] std::optional<LineLocation> chosen_chain() const;

 private:
  // The search for captures of one side's pieces.
  struct Look {
    Position position;  // with the other side to move
    Bitboard targets = 0;
    survey::Captures captures;
    Job<survey::Captures> job;
  };

  [[nodiscard]] bool is_on_by_default() const;
  [[nodiscard]] Side player() const;
  [[nodiscard]] Bitboard targets_of(Side side) const;
  [[nodiscard]] bool board_shows_the_position() const;
  [[nodiscard]] const Look* look_that_takes(Square square) const;
  void follow(Side side);
  void look_further(Look& look);

  BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  Workers& workers_;
  MoveEntry& entry_;
  const PlayedGame& played_;
  std::uint64_t revision_ = 0;
  std::array<std::optional<Look>, 2> looks_;
  std::optional<Square> chosen_;
  bool chosen_is_in_hand_ = false;
};

}  // namespace hopscope::app
