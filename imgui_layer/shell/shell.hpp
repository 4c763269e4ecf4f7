// The whole window: the top bar, the board with its strips, the docks, and the views that fill them.
#pragma once

#include "imgui_layer/platform/input_queue.hpp"
#include "imgui_layer/shell/board_view.hpp"
#include "imgui_layer/shell/docks.hpp"
#include "imgui_layer/shell/welcome.hpp"

namespace hopscope::ui {

class Stage;

class Shell final : public Client, public ViewHost {
 public:
  Shell(app::Application& app, Host& host);
  ~Shell() override;

  void draw(const Frame& frame) override;
  [[nodiscard]] std::optional<double> next_frame() const override { return app_.clock().next_wake(); }
  bool may_close() override;

  [[nodiscard]] app::Application& app() { return app_; }
  void reveal(std::string_view id) override;
  void suggest(std::string_view id) override;
  [[nodiscard]] bool shows(std::string_view id) const override;
  void show_board() override { docks_.lower(); }
  void buttons(ButtonRow row) override;

  // Asks its question, if this is the first start.
  void welcome() { welcome_.open(); }
  // Hands a game, lesson or trace file to the view that reads it.
  void open_file(const std::string& path);

 private:
  [[nodiscard]] View& mode_view();
  // Whether it is still the mode's view, after all that this frame has done so far.
  [[nodiscard]] bool is_current(const View& view);
  [[nodiscard]] float board_extras();
  [[nodiscard]] std::vector<KeyHelp> key_help() const;
  // Each returns where notices may lie.
  Rect draw_with_docks(Rect screen);
  Rect draw_on_phone(const Rect& screen);
  Rect draw_on_stage(const Rect& screen);
  void draw_top_bar(const Rect& bar);
  void draw_menus();
  void draw_touch_bar(Rect bar);
  void draw_drawer();
  void menu_items(MenuId menu);
  void view_items(MenuId menu);
  [[nodiscard]] BoardPlaces place_board(const Rect& area);
  void draw_board(const BoardPlaces& places);
  void follow_mode();
  void take_keys();
  void follow_pointer();

  app::Application& app_;
  Host& host_;
  BoardView board_;
  Docks docks_;
  std::unique_ptr<Stage> stage_;
  Welcome welcome_{app_};
  std::vector<std::unique_ptr<View>> views_;
  ImVec2 resting_pointer_ = nowhere;
  app::ModeId mode_{};
  bool on_phone_ = false;
  int drawer_page_ = 0;
  bool keys_open_ = false;
  bool about_open_ = false;
};

}  // namespace hopscope::ui
