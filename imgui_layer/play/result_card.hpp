// The card that ends a game: who won and why, and what to do next.
#pragma once

#include "imgui_layer/play/play_view.hpp"

namespace hopscope::ui {

class ResultCard {
 public:
  explicit ResultCard(const PlayDeps& deps) : deps_(deps) {}

  void draw(const Rect& board);

 private:
  const PlayDeps& deps_;
  bool dismissed_ = false;
};

}  // namespace hopscope::ui
