// Scores one position after another: the named terms, and what the network adds to them.
#pragma once

#include <algorithm>
#include <array>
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
    if (weights.network) views_ = std::vector(both_sides.size(), View{Accumulator(*weights.network, path)});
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
    if (views_.empty()) return 0;
    View& view = views_[index(board.side_to_move())];
    std::array<InputChange, 2 * Features::pieces_at_the_start> changes;
    std::size_t changed = 0;
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      for (const Square square : squares_of(planes[plane] ^ view.planes[plane])) {
        changes[changed++] = {input_of<Features>(plane, square, board.side_to_move()),
                              static_cast<std::int16_t>(has(planes[plane], square) ? 1 : -1)};
      }
    }
    view.planes = planes;
    const std::int64_t verdict =
        view.accumulator.verdict_after(std::span(changes).first(changed), phase_of<Features>(board));
    return static_cast<int>(verdict * Features::score_per_log_odds / verdict_one);
  }

 private:
  // The last board that the network saw with one side to move.
  struct View {
    Accumulator accumulator;
    Planes planes{};
  };

  CodePath path_;
  bool counts_material_alone_;
  std::array<int, Features::all.size()> feature_weights_{};
  std::vector<View> views_;
};

}  // namespace hopscope::ai
