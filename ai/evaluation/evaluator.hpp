// Scores one position after another: the named terms, and what the network adds to them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "ai/evaluation/features.hpp"
#include "ai/evaluation/inputs.hpp"
#include "ai/evaluation/weights.hpp"

namespace hopscope::ai {

// Well short of any won game's score.
inline constexpr int greatest_evaluation = 20'000;

template <class Features>
class Evaluator {
 public:
  using Board = typename Features::Board;
  using Planes = typename Features::Planes;

  explicit Evaluator(const Weights& weights, CodePath path = fastest_path())
      : path_(path), counts_material_alone_(weights.features.size() < Features::all.size()) {
    std::ranges::copy(weights.features, feature_weights_.begin());
    if (!weights.network) return;
    layers_ = &weights.network->layers;
    views_ = std::vector(layers_->stages * both_sides.size(), View{Accumulator(*weights.network, path)});
  }

  // For the side to move.
  int score(const Board& board) {
    return on_path(path_, [&] {
      return std::clamp(named_score(board) + learned_score(board, Features::planes_of(board)),
                        -greatest_evaluation, greatest_evaluation);
    });
  }

  // The sum of `measure_all`, in two halves so that weights for material alone pay for nothing else.
  [[nodiscard]] int named_score(const Board& board) const {
    ScoreTally first{feature_weights_};
    ScoreTally second{feature_weights_};
    Features::template count_material<Side::First>(board, first);
    Features::template count_material<Side::Second>(board, second);
    if (!counts_material_alone_) {
      Features::template measure<Side::First>(board, first);
      Features::template measure<Side::Second>(board, second);
    }
    return (first.score - second.score) * forward(board.side_to_move());
  }

  // The network's score for the board, with these pieces as its inputs.
  int learned_score(const Board& board, const Planes& planes) {
    if (views_.empty() || !Features::is_like_training(board)) return 0;
    const int phase = phase_of<Features>(board);
    const int stage = layers_->stage_of(phase);
    View& view = views_[stage * both_sides.size() + index(board.side_to_move())];
    std::array<InputChange, 2 * most_inputs_at_once> changes;
    std::size_t changed = 0;
    Planes differences;
    unsigned differing = 0;
#pragma GCC unroll 12
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      differences[plane] = std::exchange(view.planes[plane], planes[plane]) ^ planes[plane];
      differing |= unsigned{differences[plane] != 0} << plane;
    }
    // One loop for all the planes, since the end of each would be mispredicted.
    while (differing != 0) {
      const auto plane = static_cast<std::size_t>(std::countr_zero(differing));
      const Square square = lowest(differences[plane]);
      changes[changed++] = {input_of<Features>(stage, plane, square, board.side_to_move()),
                            static_cast<std::int16_t>(has(view.planes[plane], square) ? 1 : -1)};
      differences[plane] ^= bit(square);
      differing ^= unsigned{differences[plane] == 0} << plane;
    }
    const std::int64_t verdict = view.accumulator.verdict_after(std::span(changes).first(changed), phase);
    return static_cast<int>(verdict * Features::score_per_log_odds / verdict_one);
  }

 private:
  // The last board that the network saw at one stage, with one side to move.
  struct View {
    Accumulator accumulator;
    Planes planes{};
  };

  CodePath path_;
  bool counts_material_alone_;
  std::array<int, Features::all.size()> feature_weights_{};
  const Layers* layers_ = nullptr;
  std::vector<View> views_;
};

}  // namespace hopscope::ai
