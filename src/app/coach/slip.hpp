// A move that the coach finds fault with, and the words that it uses.
#pragma once

#include "ai/coach/explanation.hpp"
#include "app/workspace.hpp"

namespace hopscope::app {

struct Slip {
  History before;
  ai::Judgement judgement;

  [[nodiscard]] const Move& move() const { return judgement.played.move(); }
};

// Speaks in the person's colours and notation.
inline ai::Explainer explainer_for(const Workspace& workspace, Game game) {
  return ai::Explainer(workspace.wording(game), workspace.notation(game));
}

}  // namespace hopscope::app
