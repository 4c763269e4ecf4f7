// The coach in the window: hints, warnings, the review, and the strips of a retry.
#pragma once

#include "app/coach/coach.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// Has a game's engine search one of its moves again, and shows the tree.
struct AskForTree {
  std::function<bool(const ai::NotedPlayer& player)> is_possible;
  std::function<void(const ai::NotedPlayer& player, const History& before, const ai::MoveNote& note)> ask;
};

struct CoachDeps {
  app::Coach& coach;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Notices& notices;
  ViewHost& shell;
  AskWhyNot why_not;
  AskForTree tree;
};

std::unique_ptr<View> make_coach_view(const CoachDeps& deps);

}  // namespace hopscope::ui
