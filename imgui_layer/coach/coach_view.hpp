// The coach in the window: hints, warnings, the review, and the strips of a retry.
#pragma once

#include "app/coach/coach.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct CoachDeps {
  app::Coach& coach;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Notices& notices;
  ViewHost& shell;
  AskWhyNot why_not;
};

std::unique_ptr<View> make_coach_view(const CoachDeps& deps);

}  // namespace hopscope::ui
