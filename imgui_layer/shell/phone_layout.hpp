// Divides a phone's screen among the board, one panel and the tabs. It is geometry alone, and draws nothing.
#pragma once

#include <optional>

#include "imgui_layer/shell/arrangement.hpp"

namespace hopscope::ui {

// Heights are in pixels.
struct PhoneRequest {
  float above = 0;
  float above_stretch = 0;  // how much more the strip above the board can use
  float below = 0;
  bool keeps_below = false;
  float status = 0;
  // A raised panel has its height made for it. Any other is shown only if that much happens to be left over.
  bool raised = false;
  float panel_height = 0;
};

struct PhoneLayout {
  Rect top_bar;
  Rect tabs;
  Rect content;  // between those two
  BoardPlaces board;
  std::optional<Rect> panel;
};

bool is_phone_sized(const Rect& screen);
PhoneLayout lay_out_phone(const Rect& screen, const PhoneRequest& request);

}  // namespace hopscope::ui
