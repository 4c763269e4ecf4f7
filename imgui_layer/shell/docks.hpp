// The panels round the board: their headers and tabs, and the hiding and resizing that is remembered
// for each mode.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "imgui_layer/shell/phone_layout.hpp"

namespace hopscope::ui {

// Fills `body` with a panel. On a touch screen, one that leaves less than `least` for its content scrolls as
// a whole.
void draw_panel_body(const Panel& panel, const Rect& body, float least);

class Docks {
 public:
  // Whether the panel with this id is shown while the user has neither hidden it nor asked for it.
  using Belongs = std::function<bool(std::string_view id)>;

  Docks(app::Settings& settings, Belongs belongs) : settings_(settings), belongs_(std::move(belongs)) {}

  void add(Panel panel);
  [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
  // Draws the panels in `area`, and returns what is left for the board.
  Rect draw(const Rect& area, float board_extras);
  // Draws a phone's tabs and its panel, and returns where all else goes.
  PhoneLayout draw_on_phone(const Rect& screen, PhoneRequest request);
  void menu();
  // As in `ViewHost`.
  void reveal(std::string_view id);
  void suggest(std::string_view id);
  [[nodiscard]] bool shows(std::string_view id) const;
  // Returns whether a phone had a panel raised.
  bool lower();
  // Takes up that mode's layout, with nothing enlarged or raised.
  void enter(app::ModeId mode);
  // Returns whether a panel was enlarged.
  bool shrink();

 private:
  [[nodiscard]] LayoutRequest layout_request(const Rect& area, float board_extras) const;
  [[nodiscard]] std::string key(std::string_view what) const;
  [[nodiscard]] std::string key(std::string_view what, const Panel& panel) const;
  [[nodiscard]] float share(std::string_view dock) const;
  void note_shown(std::vector<std::string_view> ids);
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
  Belongs belongs_;
  app::ModeId mode_{};
  std::vector<Panel> panels_;
  std::vector<std::string_view> shown_;
  std::string_view enlarged_;
  std::string_view raised_;
  std::string_view suggested_;
  std::map<std::string, int> chosen_at_;  // of a cell's tabs, the one chosen last is in front
  int choices_ = 0;
};

}  // namespace hopscope::ui
