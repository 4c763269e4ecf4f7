// The top of the search: iterative deepening over the moves of the root.
#pragma once

#include <algorithm>
#include <vector>

#include "ai/evaluation/weights.hpp"
#include "ai/search/alpha_beta.hpp"
#include "ai/search/pace.hpp"
#include "ai/search/root.hpp"

namespace hopscope::ai {

template <SearchableGame G, SearchObserver Observer>
class Deepening {
 public:
  Deepening(const History& history, const SearchSettings& settings, const Weights& weights,
            Observer& observer, std::stop_token stop)
      : position_(history.position()),
        board_(position_.as<typename G::Board>()),
        settings_(settings),
        observer_(observer),
        game_(weights),
        budget_(settings, std::move(stop)),
        pace_(settings.usual_time, G::Features::score_per_log_odds),
        tree_(history, settings, game_, budget_, observer) {}

  SearchResult run(const IterationCallback& after_iteration) {
    if (G::standing(board_) != Standing::Playing) return {.score = final_score()};
    list_moves();
    for (int depth = 1; depth <= last_depth() && !budget_.ran_out(); ++depth) {
      iterate(depth);
      if (budget_.ran_out()) break;
      if (after_iteration) after_iteration(result());
      if (sees_the_end(depth) || pace_.has_thought_enough(lines_.front(), budget_.time_spent())) break;
    }
    return result();
  }

 private:
  static constexpr int root_hops = 1 << 17;
  static constexpr int depth_for_an_only_move = 8;
  static constexpr int first_aspiring_depth = 4;

  int final_score() {
    switch (G::standing(board_)) {
      case Standing::Won: return win_in(0);
      case Standing::Lost: return loss_in(0);
      case Standing::Drawn: return draw_score;
      default: return game_.evaluate(board_);
    }
  }

  // Also makes a first choice, which stands if the budget allows no search at all.
  void list_moves() {
    for (const Move& move : settings_.only_moves) {
      const Effect effect = position_.effect_of(move);
      if (std::ranges::find(moves_, effect, &Candidate::effect) == moves_.end()) moves_.push_back({effect});
    }
    if (moves_.empty()) {
      const CaptureLimits limits{.hops = root_hops, .stop_at_a_win = settings_.lines <= 1};
      capped_ = !game_.add_captures(board_, limits, budget_, moves_);
      capped_ = !keep_best_captures(moves_) || capped_;
      if (!G::must_capture(board_)) G::add_steps(board_, moves_);
      if (tree_.uses(Technique::CapturesFirst)) sort_by_gain(moves_);
    }
    const Candidate& first = *std::ranges::max_element(moves_, {}, &Candidate::gain);
    const bool wins = first.gain >= winning_gain;
    lines_ = {{{first.effect}, wins ? win_in(1) : tree_.evaluate(board_), capped_ && !wins}};
  }

  [[nodiscard]] int last_depth() const {
    const bool hurries = settings_.hurries_only_move && moves_.size() == 1;
    return std::clamp(settings_.depth.value_or(deepest_iteration), 1,
                      hurries ? depth_for_an_only_move : deepest_iteration);
  }

  // Reductions can hide a shorter win, so the search goes on for a while after it finds one.
  [[nodiscard]] bool sees_the_end(int depth) const {
    return std::ranges::all_of(lines_, [&](const RootLine& line) {
      return is_decisive(line.score) && 2 * plies_to_end(line.score) - 1 <= depth;
    });
  }

  // One iteration. A score outside the aspiration window is only a bound, so the window widens until it fits.
  void iterate(int depth) {
    const int expected = lines_.front().score;
    const bool aspires = tree_.uses(Technique::Aspiration) && depth >= first_aspiring_depth &&
                         settings_.lines <= 1 && !is_decisive(expected);
    int margin = std::max(tree_.tuning().aspiration_margin, 1);
    Visit root{.depth = depth,
               .window = aspires ? ScoreWindow{expected - margin, expected + margin} : ScoreWindow{}};
    while (budget_.spend_node()) {
      const int score = visit_root(root);
      const Bound bound = root.window.bound_of(score);
      if (bound == Bound::Exact) return;
      margin = std::min(margin * 3, infinite_score);
      if (bound == Bound::AtMost) root.window.alpha = std::max(score - margin, -infinite_score);
      if (bound == Bound::AtLeast) root.window.beta = std::min(score + margin, infinite_score);
      root.again = true;
    }
  }

  int visit_root(const Visit& root) {
    observer_.enter(root, board_.key());
    observer_.evaluated(tree_.evaluate(board_));
    if (capped_) observer_.capped();
    BestLines best(settings_.lines, root.window);
    const Conclusion conclusion = search_root_moves(root, best);
    observer_.leave(conclusion);

    // Part of an iteration can be trusted if it began with the old choice: any new one has beaten it.
    const bool began_with_choice =
        root.depth == 1 || (tree_.uses(Technique::BestFirst) && settings_.lines <= 1);
    if (!best.lines().empty() && (!budget_.ran_out() || began_with_choice)) {
      lines_ = best.lines();
      lines_.front().incomplete = conclusion.incomplete;
      depth_ = root.depth;
      observer_.result_taken();
      if (tree_.uses(Technique::BestFirst)) bring_to_front(moves_, lines_);
    }
    return conclusion.score;
  }

  Conclusion search_root_moves(const Visit& root, BestLines& best) {
    Conclusion all{.score = -infinite_score, .incomplete = capped_};
    int number = 0;
    for (const Candidate& move : moves_) {
      // Each line that is wanted starts as a first move does, with a full search.
      number = best.has_room() && settings_.lines > 1 ? 1 : number + 1;
      const int reduction =
          tree_.reduction_of(move, G::must_capture(board_),
                             {.depth = root.depth, .number = number, .is_an_offer = move.gain < 0});
      const Conclusion found =
          tree_.search_move(board_, {move.effect, 0, root.depth, best.window(), number, reduction});
      if (budget_.ran_out()) {
        all.end = NodeEnd::Interrupted;
        break;
      }
      if (found.score > std::max(all.score, root.window.alpha)) observer_.new_best_move();
      all.score = std::max(all.score, found.score);
      all.incomplete = all.incomplete || found.incomplete;
      best.offer(move.effect, tree_.line_from(1), found);
      if (found.score >= root.window.beta) return {found.score, NodeEnd::Cutoff, found.incomplete};
    }
    // No move that was left out could undo a win.
    if (is_win(all.score) && !best.lines().empty()) all.incomplete = best.lines().front().incomplete;
    return all;
  }

  [[nodiscard]] SearchResult result() const {
    SearchResult result = result_of(position_, lines_, settings_.only_moves);
    result.depth = depth_;
    result.nodes = budget_.spent();
    result.interrupted = budget_.ran_out();
    return result;
  }

  const Position& position_;
  const typename G::Board& board_;
  const SearchSettings& settings_;
  Observer& observer_;
  G game_;
  BudgetMeter budget_;
  Pace pace_;
  AlphaBeta<G, Observer> tree_;
  Candidates moves_;
  bool capped_ = false;
  std::vector<RootLine> lines_;
  int depth_ = 0;
};

}  // namespace hopscope::ai
