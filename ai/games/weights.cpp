#include "ai/games/weights.hpp"

#include "ai/games/dispatch.hpp"
#include "ai/games/weights_file.hpp"
#include "embedded/weights.hpp"

namespace hopscope::ai {

const Weights& shipped_weights(Game game) {
  return with_features_of(game, [&]<class Features>(Features) -> const Weights& {
    static const Weights weights =
        read_weights(embedded::weights()[index(facts(Features::game).family)].bytes, Features::game).value();
    return weights;
  });
}

Weights material_weights(Game game) {
  return with_features_of(game, []<class Features>(Features) {
    return Weights{.features = {Features::customary_values.begin(), Features::customary_values.end()}};
  });
}

}  // namespace hopscope::ai
