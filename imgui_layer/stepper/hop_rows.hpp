// The Hops view: a sentence for each hop, the forks where the piece stands, and why the chain ends.
#pragma once

#include <string>

#include "app/stepper/stepper.hpp"

namespace hopscope::ui {

class HopRows {
 public:
  HopRows(const app::Preferences& preferences, app::Stepper& stepper)
      : preferences_(preferences), stepper_(stepper) {}

  // Fills the current window, and scrolls it to keep the current hop in view.
  void draw(const app::JumpPath& path);

  // What has just happened: the sentence of the current hop, and at the end why the chain stops.
  [[nodiscard]] std::string caption(const app::JumpPath& path) const;

 private:
  [[nodiscard]] std::string sentence(const app::JumpPath& path, int stages) const;
  [[nodiscard]] std::string title(const app::JumpPath& path) const;
  void draw_heading(const app::JumpPath& path);
  void draw_stage(const app::JumpPath& path, int stages);
  void draw_forks(const app::JumpPath& path);
  void keep_in_view(const app::JumpPath& path, float top, float bottom);

  const app::Preferences& preferences_;
  app::Stepper& stepper_;
  Move scrolled_move_;
  int scrolled_stages_ = 0;
};

}  // namespace hopscope::ui
