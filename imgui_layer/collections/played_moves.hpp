// What is known of the position on the board: its opening, the moves that games played, and measured theory.
#pragma once

#include <string_view>

#include "app/board/move_entry.hpp"
#include "imgui_layer/widgets/item.hpp"
#include "rules/records/exploring.hpp"

namespace hopscope::ui {

class PlayedMoves {
 public:
  PlayedMoves(app::Cursor& cursor, app::MoveEntry& entry, const app::Preferences& preferences)
      : cursor_(cursor), entry_(entry), preferences_(preferences) {}

  void draw_opening() const;
  void draw_played(const Explored& found);
  void draw_theory();
  // Plays the move that was clicked. It waits until all is drawn, since the rest is about the position
  // before.
  void finish_frame();

 private:
  // A row that shows its move on the board while it is pointed at. Returns the room in it.
  Rect move_row(std::string_view list, int number, const Move& move);

  app::Cursor& cursor_;
  app::MoveEntry& entry_;
  const app::Preferences& preferences_;
  std::optional<Move> clicked_;
  bool shows_all_theory_ = false;
};

}  // namespace hopscope::ui
