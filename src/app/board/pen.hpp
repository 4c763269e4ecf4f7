// Drawing on the board. The active mode keeps what is drawn on its own position, if it can. Anything else
// lasts while that position is on show.
#pragma once

#include <optional>

#include "app/board/move_entry.hpp"

namespace hopscope::app {

class Pen {
 public:
  Pen(BoardState& board, MoveEntry& entry) : board_(board), entry_(entry) {}

  // While the pen is in hand, a finger or the left button draws, and moves nothing.
  [[nodiscard]] bool is_in_hand() const { return in_hand_; }
  void take_up();
  void put_down() { in_hand_ = false; }
  [[nodiscard]] Ink ink() const { return ink_; }
  void choose(Ink ink) { ink_ = ink; }

  // Shows a stroke that is not finished, until the next update.
  void try_out(const Drawing& drawing) { stroke_ = drawing; }
  // Drawing the same again rubs it out, and in another ink or the other way round replaces it.
  void draw(const Drawing& drawing);
  [[nodiscard]] Drawings drawings() const;
  void rub_out_all();
  // What no mode keeps.
  [[nodiscard]] const Drawings& loose_drawings() const { return loose_; }
  void rub_out_loose();

  void update();
  void decorate(Scene& scene) const;

 private:
  [[nodiscard]] bool shows_the_modes_position() const;
  void set(Drawings drawings);

  BoardState& board_;
  MoveEntry& entry_;
  bool in_hand_ = false;
  Ink ink_{};
  std::optional<Drawing> stroke_;
  Drawings loose_;
  std::optional<LineLocation> loose_on_;
  std::optional<ModeId> mode_;
};

}  // namespace hopscope::app
