// Turns presses, drags and keys on the board into moves for the active mode, and shows the move in hand.
#pragma once

#include <optional>

#include "app/board/board_state.hpp"
#include "app/board/hand.hpp"
#include "app/services/clock.hpp"

namespace hopscope::app {

class MoveEntry {
 public:
  MoveEntry(BoardState& board, Clock& clock, const Preferences& preferences, Notices& notices)
      : board_(board), clock_(clock), preferences_(preferences), notices_(notices) {}

  // The active mode, which gets the moves.
  [[nodiscard]] Mode& mode() const { return *board_.mode_; }
  void set_mode(Mode& mode) { board_.mode_ = &mode; }

  // A click is a press and a release on one square. A release off the board has no square.
  void press(Square square);
  void drag_to(Point point);
  void release(std::optional<Square> square);

  void answer(std::size_t option) { respond(hand_.answer(option)); }
  void stop_chain() { respond(hand_.stop()); }
  // Puts back the move in hand. Returns whether there was one.
  bool cancel();
  // Plays a whole move from a list or a text field, if the mode allows one now.
  bool play(const Move& legal_move);
  // Shows and sounds a refusal, also one of a move that was typed.
  void refuse(const Refusal& refusal);

  // Brings the cursor's root up to the mode's history, animating a new move, and moves the animation on.
  void update();
  // Shows the mode's board as it stands, even if that is one move on from the last, with nothing in hand.
  void show_afresh();

  [[nodiscard]] bool may_move() const;
  [[nodiscard]] const Hand& hand() const { return hand_; }
  [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }
  [[nodiscard]] bool is_dragging() const { return drag_ && drag_->point; }

  // The root, with the move in hand or the animation.
  void add_to(Scene& scene) const;

 private:
  struct Drag {
    bool just_lifted = false;  // so that the release which ends this click does not put the piece down again
    std::optional<Point> point;  // set once the pointer has travelled
    bool left_its_square = false;
  };
  struct Shown {
    int first_stage = 0;
    bool carried = false;
  };

  void respond(const Hand::Response& response, bool carried = false);
  void follow_mode(Shown shown);
  void animate(Animation::Plan plan);
  void add_choices(Scene& scene) const;
  void add_refusal(Scene& scene) const;
  [[nodiscard]] const Position& position() const { return board_.cursor().root().position(); }

  BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  Notices& notices_;
  Hand hand_;
  int hops_shown_ = 0;
  std::optional<Drag> drag_;
  std::optional<Refusal> refusal_;
  double refused_at_ = 0;
};

}  // namespace hopscope::app
