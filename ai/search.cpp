#include "ai/search.hpp"

#include "ai/games/observed_search.hpp"
#include "ai/habits.hpp"

namespace hopscope::ai {

SearchResult search(const History& history, const SearchSettings& settings, std::stop_token stop,
                    const IterationCallback& after_iteration) {
  NoObserver nobody;
  return observed_search(history, settled_for(history.position(), settings), nobody, std::move(stop),
                         after_iteration);
}

SearchSettings repeating(SearchSettings settings, const SearchResult& result) {
  const bool reached_depth = !result.interrupted && settings.depth == result.depth;
  if (reached_depth) {
    settings.nodes.reset();
  } else {
    settings.depth.reset();
    settings.nodes = std::max<std::uint64_t>(result.nodes, 1);
  }
  settings.time.reset();
  settings.usual_time.reset();
  settings.seed &= UINT32_MAX;
  settings.hurries_only_move = false;
  return settings;
}

}  // namespace hopscope::ai
