// The search below the root: fail-soft alpha-beta in negamax form, for either game.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "ai/search/draws.hpp"
#include "ai/search/evaluation_cache.hpp"
#include "ai/search/move_picker.hpp"
#include "ai/search/observer.hpp"

namespace hopscope::ai {

template <SearchableGame G, SearchObserver Observer>
class AlphaBeta {
 public:
  using Board = typename G::Board;

  // A move about to be searched, from the point of view of the side that makes it.
  struct Turn {
    Candidate move;
    int ply = 0;
    int depth = 0;
    ScoreWindow window;
    int number = 1;  // its place in the order of search
  };

  AlphaBeta(const History& history, const SearchSettings& settings, G& game, BudgetMeter& budget,
            Observer& observer)
      : settings_(settings),
        techniques_(settings.techniques.in_effect()),
        game_(game),
        budget_(budget),
        observer_(observer),
        draws_(history),
        table_(settings.nodes.value_or(~std::uint64_t{0})),
        evaluations_(settings.nodes.value_or(~std::uint64_t{0})),
        ordering_(techniques_) {}

  [[nodiscard]] bool uses(Technique technique) const { return techniques_.has(technique); }
  // The best line from the position last visited at this ply.
  [[nodiscard]] const std::vector<Effect>& line_from(int ply) const { return lines_[ply]; }

  int evaluate(const Board& board) {
    const int noise = std::min(settings_.noise, loudest_noise);
    if (noise <= 0) return game_.evaluate(board);
    return game_.evaluate(board) - noise +
           static_cast<int>(scrambled(board.key() ^ (settings_.seed & UINT32_MAX)) % (2 * noise + 1));
  }

  // Scores a move for its mover. A later move is expected to fail, so it first gets a cheaper look: less
  // deep, and through a null window. Only if it passes is it searched again in full.
  Conclusion search_move(const Board& board, const Turn& turn) {
    const Board next = board.after(turn.move.effect);
    if (turn.depth > 1) table_.expect(next.key());
    const ScoreWindow full = uses(Technique::AlphaBeta) ? turn.window : ScoreWindow{};
    const ScoreWindow trial =
        uses(Technique::NullWindow) && turn.number > 1 ? ScoreWindow::null_above(full.alpha) : full;
    const int reduction = late_move_reduction(board, turn);
    const auto look = [&](ScoreWindow window, int plies_off, bool again) {
      Conclusion reply = visit(next, {turn.move.effect, turn.ply + 1, turn.depth - 1 - plies_off,
                                      window.for_opponent(), plies_off, again});
      reply.score = -reply.score;
      return reply;
    };

    Conclusion found = look(trial, reduction, false);
    if (reduction > 0 && found.score > full.alpha) found = look(trial, 0, true);
    if (trial != full && full.bound_of(found.score) == Bound::Exact) found = look(full, 0, true);
    return found;
  }

 private:
  using Entry = TableEntry<typename Observer::Stamp>;
  static constexpr int deepest_pruning = 3;
  static constexpr int deepest_reverse_futility = 5;
  static constexpr int captures_in_quiescence = 3;

  // The search of one position, while its moves are being tried.
  struct Node {
    const Board& board;
    const Visit& visit;
    int evaluation = 0;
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
    if (here.depth <= 0)
      return faces_a_threat(board, here) ? answer_threat(board, here) : quiesce(board, here);

    const Entry* known = uses(Technique::Table) ? table_.find(board.key()) : nullptr;
    if (const auto recalled = recall(known, board, here)) return *recalled;

    Node node{board, here};
    if (!G::must_capture(board)) {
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
    return uses(Technique::ReverseFutility) && depth <= deepest_reverse_futility &&
           !is_decisive(node.window.beta) &&
           node.evaluation - G::tuning.reverse_futility_margin * depth >= node.window.beta &&
           !G::is_threatened(node.board);
  }

  void search_moves(Node& node, MoveTag best_before) {
    const Ordering::Place place{node.board.side_to_move(), node.visit.ply, best_before};
    MovePicker<G> picker(node.board, generate_captures(node), ordering_, place);
    while (const auto move = picker.next()) {
      const int extension = uses(Technique::Extensions) && picker.is_only_move() ? 1 : 0;
      const int number = static_cast<int>(picker.tried().size());
      const Conclusion found =
          search_move(node.board, {*move, place.ply, node.visit.depth + extension, node.window, number});
      if (budget_.ran_out()) return;
      if (causes_cutoff(node, *move, found))
        return ordering_.note_cutoff(picker.tried(), place, node.visit.depth);
      prune(node, picker);
    }
  }

  [[nodiscard]] bool faces_a_threat(const Board& board, const Visit& here) const {
    return here.depth == 0 && uses(Technique::Quiescence) && uses(Technique::Threats) &&
           G::is_threatened(board) && !G::must_capture(board);
  }

  // The evaluation cannot tell whether a threatened piece gets away, so every step is tried.
  Conclusion answer_threat(const Board& board, const Visit& here) {
    Node node{board, here};
    node.best.end = NodeEnd::Threatened;
    search_moves(node, MoveTag::None);
    return node.best;
  }

  // Past the horizon only captures are searched. The mover may instead stand pat, unless a jump is forced.
  Conclusion quiesce(const Board& board, const Visit& here) {
    if (!uses(Technique::Quiescence)) return {static_evaluation(board), NodeEnd::Horizon};
    Node node{board, here};
    node.best.end = NodeEnd::Quiet;
    const bool may_stand_pat = !G::must_capture(board);
    if (may_stand_pat) {
      node.evaluation = node.best.score = static_evaluation(board);
      if (node.evaluation >= node.window.beta) return {node.evaluation, NodeEnd::StandPat};
      node.window.alpha = std::max(node.window.alpha, node.evaluation);
    }
    if (generate_captures(node).empty()) return node.best;

    MovePicker<G> picker(board, moves_[here.ply], ordering_, {board.side_to_move(), here.ply});
    if (may_stand_pat) picker.drop_up_to(uses(Technique::Futility) ? std::max(0, futile_gain(node, 1)) : 0);
    while (const auto move = picker.next()) {
      const Conclusion found = search_move(board, {*move, here.ply, here.depth, node.window});
      if (budget_.ran_out() || causes_cutoff(node, *move, found)) break;
      if (may_stand_pat && picker.tried().size() == captures_in_quiescence)
        picker.drop_up_to(winning_gain - 1);
    }
    return node.best;
  }

  // The cap on generated hops grows with the remaining depth.
  Candidates& generate_captures(Node& node) {
    constexpr int hops_at_the_horizon = 512;
    Candidates& moves = moves_[node.visit.ply];
    moves.clear();
    const CaptureLimits limits{.hops = hops_at_the_horizon << std::clamp(node.visit.depth, 0, 4)};
    if (!game_.add_captures(node.board, limits, budget_, moves)) {
      node.best.incomplete = true;
      observer_.capped();
    }
    return moves;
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
  [[nodiscard]] static int futile_gain(const Node& node, int depth) {
    return std::min(node.window.alpha - node.evaluation - G::tuning.futility_margin * depth,
                    winning_gain - 1);
  }

  // Forward pruning. It waits for a move that does not lose, because the only defence may look hopeless.
  void prune(Node& node, MovePicker<G>& picker) {
    const int depth = node.visit.depth;
    if (!G::tuning.prunes_moves || depth > deepest_pruning || is_loss(node.best.score)) return;
    if (uses(Technique::Futility) && picker.drop_up_to(futile_gain(node, depth)))
      node.best.end = NodeEnd::Futility;
    const bool is_late = std::ssize(picker.tried()) >= 8 + 5 * depth * depth;
    if (uses(Technique::LateMovePruning) && is_late && picker.drop_up_to(0))
      node.best.end = NodeEnd::LateMovePruning;
  }

  [[nodiscard]] int late_move_reduction(const Board& board, const Turn& turn) const {
    if (!uses(Technique::Reductions) || turn.depth < 3 || turn.number <= G::tuning.moves_before_reducing ||
        turn.move.gain > 0 || G::must_capture(board)) {
      return 0;
    }
    const auto log2 = [](int n) { return static_cast<int>(std::bit_width(static_cast<unsigned>(n))) - 1; };
    const int plies =
        log2(turn.depth) * log2(turn.number) / G::tuning.reduction_divisor + (turn.window.is_null() ? 1 : 0);
    return std::min(plies, turn.depth - 2);
  }

  const SearchSettings& settings_;
  Techniques techniques_;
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
