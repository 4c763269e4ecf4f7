// The search below the root: fail-soft alpha-beta in negamax form, for either game.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "ai/search/draws.hpp"
#include "ai/search/evaluation_cache.hpp"
#include "ai/search/move_picker.hpp"
#include "ai/search/observer.hpp"
#include "ai/search/reductions.hpp"
#include "ai/search/transposition_table.hpp"

namespace hopscope::ai {

template <SearchableGame G, SearchObserver Observer>
class AlphaBeta {
 public:
  using Board = typename G::Board;

  // A move about to be searched, from the point of view of the side that makes it.
  struct Turn {
    const Effect& move;
    int ply = 0;
    int depth = 0;
    ScoreWindow window;
    int number = 1;  // its place in the order of search
    int reduction = 0;
  };

  AlphaBeta(const History& history, const SearchSettings& settings, G& game, BudgetMeter& budget,
            Observer& observer)
      : settings_(settings),
        techniques_(settings.techniques.in_effect()),
        tuning_(settings.tuning.value_or(G::tuning)),
        game_(game),
        budget_(budget),
        observer_(observer),
        draws_(history),
        table_(settings.nodes.value_or(~std::uint64_t{0})),
        evaluations_(settings.nodes.value_or(~std::uint64_t{0})),
        ordering_(techniques_, tuning_) {}

  [[nodiscard]] bool uses(Technique technique) const { return techniques_.has(technique); }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  // The best line from the position last visited at this ply.
  [[nodiscard]] const std::vector<Effect>& line_from(int ply) const { return lines_[ply]; }

  int evaluate(const Board& board) {
    const int noise = std::min(settings_.noise, loudest_noise);
    if (noise <= 0) return game_.evaluate(board);
    return game_.evaluate(board) - noise +
           static_cast<int>(scrambled(board.key() ^ (settings_.seed & UINT32_MAX)) % (2 * noise + 1));
  }

  // A move that wins material is never reduced, and nor is a forced one.
  [[nodiscard]] int reduction_of(const Candidate& move, bool is_forced, const Doubts& doubts) const {
    if (doubts.depth < shallowest_reduction || is_forced || move.gain > 0 || !uses(Technique::Reductions))
      return 0;
    return reduction_for(doubts, tuning_);
  }

  // Scores a move for its mover. A later move is expected to fail, so it first gets a cheaper look: less
  // deep, and through a null window. Only if it passes is it searched again in full.
  Conclusion search_move(const Board& board, const Turn& turn) {
    const Board next = board.after(turn.move);
    if (turn.depth > 1) table_.expect(next.key());
    evaluations_.expect(next.key());
    const ScoreWindow full = uses(Technique::AlphaBeta) ? turn.window : ScoreWindow{};
    const ScoreWindow trial =
        uses(Technique::NullWindow) && turn.number > 1 ? ScoreWindow::null_above(full.alpha) : full;
    const auto look = [&](ScoreWindow window, int plies_off, bool again) {
      Conclusion reply = visit(next, {turn.move, turn.ply + 1, turn.depth - 1 - plies_off,
                                      window.for_opponent(), plies_off, again});
      reply.score = -reply.score;
      return reply;
    };

    Conclusion found = look(trial, turn.reduction, false);
    if (turn.reduction > 0 && found.score > full.alpha) found = look(trial, 0, true);
    if (trial != full && full.bound_of(found.score) == Bound::Exact) found = look(full, 0, true);
    return found;
  }

 private:
  using Entry = TableEntry<typename Observer::Stamp>;
  static constexpr int deepest_pruning = 3;
  static constexpr int deepest_reverse_futility = 8;
  static constexpr int shallowest_reduction = 3;
  static constexpr int captures_in_quiescence = 3;

  // The search of one position, while its moves are being tried.
  struct Node {
    const Board& board;
    const Visit& visit;
    bool must_capture = G::must_capture(board);
    int evaluation = 0;  // unless it must
    ScoreWindow window = visit.window;
    Conclusion best{.score = -infinite_score};
    MoveTag best_move = MoveTag::None;
  };

  Conclusion visit(const Board& board, const Visit& here) {
    lines_[here.ply].clear();
    if (!budget_.spend_node()) return {.end = NodeEnd::Interrupted};
    observer_.enter(here, board.key());
    Conclusion conclusion = conclude(board, here);
    if (budget_.ran_out()) conclusion = {.end = NodeEnd::Interrupted};
    observer_.leave(conclusion);
    return conclusion;
  }

  Conclusion conclude(const Board& board, const Visit& here) {
    if (const auto ended = end_of_game(board, here.ply)) return *ended;
    if (const auto proved = known_ending(board, here.ply)) return *proved;
    if (here.ply == deepest_ply - 1) return {static_evaluation(board), NodeEnd::Horizon};
    Node node{board, here};
    if (here.depth <= 0) return faces_a_threat(node) ? answer_threat(node) : quiesce(node);

    const Entry* known = uses(Technique::Table) ? table_.find(board.key()) : nullptr;
    if (const auto recalled = recall(known, board, here)) return *recalled;

    if (!node.must_capture) {
      node.evaluation = static_evaluation(board);
      if (is_far_above_beta(node)) return {node.evaluation, NodeEnd::ReverseFutility};
    }
    search_moves(node, known != nullptr && uses(Technique::BestFirst) ? known->best : MoveTag::None);
    remember(node);
    return node.best;
  }

  // A win stands, even on the ply that would have drawn.
  std::optional<Conclusion> end_of_game(const Board& board, int ply) {
    switch (G::standing(board)) {
      case Standing::Won: return Conclusion{win_in(ply), NodeEnd::GameOver};
      case Standing::Lost: return Conclusion{loss_in(ply), NodeEnd::GameOver};
      case Standing::Drawn: return Conclusion{draw_score, NodeEnd::GameOver};
      case Standing::Stuck: return Conclusion{static_evaluation(board), NodeEnd::Horizon};
      case Standing::Playing: break;
    }
    const auto rule = draws_.arrive(ply, board.key(), board.quiet_plies());
    return rule ? std::optional(Conclusion{draw_score, *rule}) : std::nullopt;
  }

  std::optional<Conclusion> known_ending(const Board& board, int ply) {
    KnownEndings* const endings = settings_.endings.get();
    if (endings == nullptr || board.quiet_plies() != 0 || count(board.occupied()) > endings->most_pieces())
      return std::nullopt;
    const std::optional<int> score = endings->score(Position(board, 1));
    return score ? std::optional(Conclusion{counted_from(*score, -ply), NodeEnd::GameOver}) : std::nullopt;
  }

  // An entry settles a visit if it is deep enough and falls outside the window. One inside the window is
  // searched anyway, for the sake of its line.
  std::optional<Conclusion> recall(const Entry* known, const Board& board, const Visit& here) {
    if (known == nullptr || known->depth < here.depth) return std::nullopt;
    if (draws_.quiet_limit_is_within(known->depth, board.quiet_plies())) return std::nullopt;
    const int score = counted_from(known->score, -here.ply);
    const Bound needed = here.window.bound_of(score);
    const bool keeps_line = needed == Bound::Exact && uses(Technique::AlphaBeta);
    if (keeps_line || (known->bound != needed && known->bound != Bound::Exact)) return std::nullopt;
    observer_.table_hit(known->stamp);
    return Conclusion{score, NodeEnd::TableHit, known->incomplete};
  }

  void remember(const Node& node) {
    if (!uses(Technique::Table) || budget_.ran_out()) return;
    Entry entry{.key = node.board.key(),
                .best = node.best_move,
                .score = static_cast<std::int16_t>(counted_from(node.best.score, node.visit.ply)),
                .depth = static_cast<std::uint8_t>(node.visit.depth),
                .bound = node.visit.window.bound_of(node.best.score),
                .incomplete = node.best.incomplete};
    entry.stamp = observer_.stamp();
    table_.store(entry);
  }

  int static_evaluation(const Board& board) {
    const int score = evaluations_.recall(board.key(), [&] { return evaluate(board); });
    observer_.evaluated(score);
    return score;
  }

  [[nodiscard]] bool is_far_above_beta(const Node& node) const {
    const int depth = node.visit.depth;
    const int margin = tuning_.reverse_futility_margin + tuning_.reverse_futility_per_ply * depth;
    return uses(Technique::ReverseFutility) && depth <= deepest_reverse_futility &&
           !is_decisive(node.window.beta) && node.evaluation - margin >= node.window.beta &&
           !G::is_threatened(node.board);
  }

  // The cap on generated hops grows with the remaining depth.
  auto picker_for(Node& node, const Ordering::Place& place, int least_gain) {
    const auto add_captures = [this, &node, least_gain] {
      constexpr int hops_at_the_horizon = 512;
      if (!node.must_capture && !G::may_decline_captures) return;
      const CaptureLimits limits{.hops = hops_at_the_horizon << std::clamp(node.visit.depth, 0, 4),
                                 .least_gain = least_gain};
      if (game_.add_captures(node.board, limits, budget_, moves_[node.visit.ply])) return;
      node.best.incomplete = true;
      observer_.capped();
    };
    return MovePicker<G, decltype(add_captures)>(node.board, node.must_capture, moves_[place.ply], ordering_,
                                                 place, add_captures);
  }

  void search_moves(Node& node, MoveTag best_before) {
    const Visit& here = node.visit;
    const Ordering::Place place{node.board.side_to_move(), here.ply, tag_of(here.move), best_before};
    auto picker = picker_for(node, place, -winning_gain);
    while (const Candidate* move = picker.next()) {
      const int depth = here.depth + (uses(Technique::Extensions) && picker.is_only_move() ? 1 : 0);
      const int number = static_cast<int>(picker.tried().size());
      const int reduction = reduction_of(*move, node.must_capture, doubts_about(*move, number, node, place));
      const Conclusion found =
          search_move(node.board, {move->effect, here.ply, depth, node.window, number, reduction});
      if (budget_.ran_out()) return;
      if (causes_cutoff(node, *move, found)) return ordering_.note_cutoff(picker.tried(), place, here.depth);
      prune(node, picker);
    }
  }

  [[nodiscard]] Doubts doubts_about(const Candidate& move, int number, const Node& node,
                                    const Ordering::Place& place) const {
    const bool is_off_line = node.window.is_null();
    return {
        .depth = node.visit.depth,
        .number = number,
        .is_off_line = is_off_line,
        .is_an_offer = move.gain < 0,
        .history = ordering_.history_of(move.effect, place),
        .deficit = is_off_line && !is_decisive(node.window.alpha) ? node.window.alpha - node.evaluation : 0};
  }

  [[nodiscard]] bool faces_a_threat(const Node& node) const {
    return node.visit.depth == 0 && !node.must_capture && uses(Technique::Quiescence) &&
           uses(Technique::Threats) && G::is_threatened(node.board);
  }

  // The evaluation cannot tell whether a threatened piece gets away, so every step is tried.
  Conclusion answer_threat(Node& node) {
    node.best.end = NodeEnd::Threatened;
    search_moves(node, MoveTag::None);
    return node.best;
  }

  // Past the horizon only captures are searched. The mover may instead stand pat, unless a jump is forced.
  Conclusion quiesce(Node& node) {
    if (!uses(Technique::Quiescence)) return {static_evaluation(node.board), NodeEnd::Horizon};
    node.best.end = NodeEnd::Quiet;
    if (!node.must_capture) {
      node.evaluation = node.best.score = static_evaluation(node.board);
      if (node.evaluation >= node.window.beta) return {node.evaluation, NodeEnd::StandPat};
      node.window.alpha = std::max(node.window.alpha, node.evaluation);
    }
    if (node.must_capture || G::may_decline_captures) search_captures(node);
    return node.best;
  }

  void search_captures(Node& node) {
    const Visit& here = node.visit;
    const Ordering::Place place{node.board.side_to_move(), here.ply};
    const int futile = !node.must_capture && uses(Technique::Futility) ? futile_gain(node, 0) : 0;
    auto picker = picker_for(node, place, std::max(futile, 0) + 1);
    picker.drop_steps();
    while (const Candidate* move = picker.next()) {
      const Conclusion found = search_move(node.board, {move->effect, here.ply, here.depth, node.window});
      if (budget_.ran_out() || causes_cutoff(node, *move, found)) return;
      if (!node.must_capture && picker.tried().size() == captures_in_quiescence)
        picker.drop_up_to(winning_gain - 1);
    }
  }

  // Takes in the score of one move. A cutoff rests on that move alone, and any other result on them all.
  bool causes_cutoff(Node& node, const Candidate& move, const Conclusion& found) {
    node.best.incomplete = node.best.incomplete || found.incomplete;
    node.best.score = std::max(node.best.score, found.score);
    if (found.score <= node.window.alpha) return false;

    observer_.new_best_move();
    node.best_move = tag_of(move.effect);
    if (found.score >= node.window.beta) {
      node.best = {found.score, NodeEnd::Cutoff, found.incomplete};
      return true;
    }
    node.window.alpha = found.score;
    std::vector<Effect>& line = lines_[node.visit.ply];
    line.assign(1, move.effect);
    line.insert(line.end(), line_from(node.visit.ply + 1).begin(), line_from(node.visit.ply + 1).end());
    return false;
  }

  // A move that wins no more than this is not expected to reach alpha. Taking the king always does.
  [[nodiscard]] int futile_gain(const Node& node, int depth) const {
    const int margin = tuning_.futility_margin + tuning_.futility_per_ply * depth;
    return std::min(node.window.alpha - node.evaluation - margin, winning_gain - 1);
  }

  // Forward pruning. It waits for a move that does not lose, because the only defence may look hopeless.
  void prune(Node& node, auto& picker) {
    const int depth = node.visit.depth;
    if (!G::may_decline_captures || depth > deepest_pruning || is_loss(node.best.score)) return;
    if (uses(Technique::Futility) && picker.drop_up_to(futile_gain(node, depth)))
      node.best.end = NodeEnd::Futility;
    const bool is_late =
        std::ssize(picker.tried()) >= tuning_.late_moves + tuning_.late_moves_growth * depth * depth;
    if (uses(Technique::LateMovePruning) && is_late && picker.drop_up_to(0))
      node.best.end = NodeEnd::LateMovePruning;
  }

  const SearchSettings& settings_;
  Techniques techniques_;
  Tuning tuning_;
  G& game_;
  BudgetMeter& budget_;
  Observer& observer_;
  Draws draws_;
  TranspositionTable<typename Observer::Stamp> table_;
  EvaluationCache evaluations_;
  Ordering ordering_;
  std::array<Candidates, deepest_ply> moves_;
  std::array<std::vector<Effect>, deepest_ply> lines_;
};

}  // namespace hopscope::ai
