// A move that the coach finds fault with, and the words that it uses.
#pragma once

#include "ai/coach/explanation.hpp"
#include "app/board/preferences.hpp"
#include "app/services/ending_tables.hpp"

namespace hopscope::app {

struct Slip {
  History before;
  ai::Judgement judgement;

  [[nodiscard]] const Move& move() const { return judgement.played.move(); }
};

// An explainer that uses the person's colours and notation.
inline ai::Explainer explainer_for(const Preferences& preferences, Game game) {
  return ai::Explainer(preferences.wording(game), preferences.notation(game));
}

}  // namespace hopscope::app
