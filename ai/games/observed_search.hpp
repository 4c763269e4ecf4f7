// The search of any game, reporting each node to an observer.
#pragma once

#include "ai/games/dispatch.hpp"
#include "ai/games/weights.hpp"
#include "ai/search/deepening.hpp"

namespace hopscope::ai {

template <SearchObserver Observer>
SearchResult observed_search(const History& history, const SearchSettings& settings, Observer& observer,
                             std::stop_token stop, const IterationCallback& after_iteration = {}) {
  const Weights& weights = settings.weights ? *settings.weights : shipped_weights(history.game());
  return with_game(history.game(), [&]<class G>(std::type_identity<G>) {
    return Deepening<G, Observer>(history, settings, weights, observer, std::move(stop)).run(after_iteration);
  });
}

}  // namespace hopscope::ai
