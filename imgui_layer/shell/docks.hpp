// The panels round the board: their headers and tabs, and the hiding and resizing that is remembered.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "imgui_layer/shell/phone_layout.hpp"

namespace hopscope::ui {

class Docks {
 public:
  explicit Docks(app::Settings& settings) : settings_(settings) {}

  void add(Panel panel);
  // Draws the panels in `area`, and returns what is left for the board.
  Rect draw(const Rect& area, float board_extras);
  // Draws a phone's tabs and its panel, and returns where all else goes.
  PhoneLayout draw_on_phone(const Rect& screen, PhoneRequest request);
  void menu();
  // As in `ViewHost`.
  void reveal(std::string_view id);
  void suggest(std::string_view id);
  // Returns whether a phone had a panel raised.
  bool lower();
  // Puts away whatever would hide the next mode's own panels.
  void leave_mode();
  // Returns whether a panel was enlarged.
  bool shrink();

 private:
  [[nodiscard]] LayoutRequest layout_request(float board_extras) const;
  [[nodiscard]] bool is_hidden(const Panel& panel) const;
  void set_hidden(const Panel& panel, bool hidden);
  [[nodiscard]] float weight(const Panel& panel) const;
  [[nodiscard]] const Panel& front_tab(const Cell& cell) const;

  void draw_cell(const Cell& cell);
  void draw_header(const Cell& cell, const Rect& rect);
  void draw_tabs(const Cell& cell, const Rect& room);
  void drag_rows(const std::vector<Cell>& cells);
  void drag_columns(const Arrangement& arrangement, const Rect& area);

  app::Settings& settings_;
  std::vector<Panel> panels_;
  std::string_view enlarged_;
  std::string_view raised_;
  std::string_view suggested_;
  std::map<std::string_view, int> chosen_at_;  // of a cell's tabs, the one chosen last is in front
  int choices_ = 0;
};

}  // namespace hopscope::ui
