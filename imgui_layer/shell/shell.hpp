// The whole window: the top bar, the board with its strips, the docks, and the views that fill them.
#pragma once

#include "imgui_layer/platform/input_queue.hpp"
#include "imgui_layer/shell/board_view.hpp"
#include "imgui_layer/shell/docks.hpp"

namespace hopscope::ui {

class Shell final : public Client, public ViewHost {
 public:
  Shell(app::Application& app, Host& host);

  void draw(const Frame& frame) override;
  [[nodiscard]] std::optional<double> next_frame() const override { return app_.clock().next_wake(); }
  bool may_close() override;

  [[nodiscard]] app::Application& app() { return app_; }
  void reveal(std::string_view id) override { docks_.reveal(id); }
  void buttons(ButtonRow row) override;

  // Hands a game, lesson or trace file to the view that reads it.
  void open_file(const std::string& path);

 private:
  [[nodiscard]] View& mode_view();
  // Whether it is still the mode's view, after all that this frame has done so far.
  [[nodiscard]] bool is_current(const View& view);
  [[nodiscard]] float board_extras();
  [[nodiscard]] std::vector<KeyHelp> key_help() const;
  void draw_top_bar(const Rect& bar);
  void draw_menus();
  void view_items(MenuId menu);
  void draw_board_area(const Rect& area);
  void take_keys();
  void follow_pointer();

  app::Application& app_;
  Host& host_;
  BoardView board_;
  Docks docks_;
  std::vector<std::unique_ptr<View>> views_;
  ImVec2 resting_pointer_ = nowhere;
  bool keys_open_ = false;
  bool about_open_ = false;
};

}  // namespace hopscope::ui
