// The Legal moves and Draw counters panels, and the threats.
#pragma once

#include "ai/search.hpp"
#include "app/explorer/move_explorer.hpp"
#include "app/explorer/threats.hpp"
#include "app/proofs/proofs.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

inline constexpr std::string_view legal_moves_panel = "legal_moves";
inline constexpr std::string_view draw_counters_panel = "draw_counters";

struct ExplorerDeps {
  app::MoveExplorer& explorer;
  app::Threats& threats;
  const app::Proofs& proofs;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  ViewHost& shell;
  AskWhyNot why_not;
  std::function<const ai::SearchResult*()> analysis;            // of the described position, or null
  std::function<const ai::ScoredLine*(const Effect&)> line_of;  // in that analysis, or null
};

std::unique_ptr<View> make_explorer_view(const ExplorerDeps& deps);

}  // namespace hopscope::ui
