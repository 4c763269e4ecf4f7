// The window during a presentation: the board as large as it can be, and beside it the words, one panel and
// a few buttons.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/shell/docks.hpp"

namespace hopscope::ui {

class Stage {
 public:
  Stage(app::Application& app, Host& host, const Docks& docks) : app_(app), host_(host), docks_(docks) {}

  [[nodiscard]] bool is_up() const;
  void turn(bool up);
  // Once a frame. It comes down when a browser has taken the full screen back.
  void follow_host();

  void menu();
  // Before anything is drawn, so that a panel beside the board does not take the clicker's keys.
  void take_first_keys();
  // After the panel, which keeps them for as long as it has a line of its own on the board.
  void take_stepping_keys();
  [[nodiscard]] std::vector<KeyHelp> key_help() const;

  // Returns whether the screen is blank, and nothing else is to be drawn.
  bool draw_blank();
  struct Places {
    Rect squares;
    float border = 0;
    Rect side;
  };
  [[nodiscard]] Places divide(const Rect& screen) const;
  // `view` is the active mode's. Returns where notices may lie.
  Rect draw_side(Rect side, View& view);

  void put_beside(std::string_view panel) { beside_ = panel; }
  [[nodiscard]] bool shows(std::string_view id) const { return panel() != nullptr && panel()->id == id; }

 private:
  [[nodiscard]] const Panel* panel() const;
  [[nodiscard]] float least_side_width(const Rect& screen) const;
  void draw_buttons(Rect& side);
  void buttons();
  void options();

  app::Application& app_;
  Host& host_;
  const Docks& docks_;
  std::string beside_;
  bool had_full_screen_ = false;
  float buttons_height_ = 0;  // in the frame before
};

}  // namespace hopscope::ui
