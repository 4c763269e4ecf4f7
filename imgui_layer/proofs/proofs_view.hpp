// Endings under the board: the proved result, the solving, the map, and the dialog of the cache.
#pragma once

#include "app/proofs/proofs.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct ProofsDeps {
  app::Proofs& proofs;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  ViewHost& shell;
};

std::unique_ptr<View> make_proofs_view(const ProofsDeps& deps);

}  // namespace hopscope::ui
