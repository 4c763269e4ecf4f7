#include "tests/ai/audit/toy_engine.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <sstream>
#include <vector>

#include "ai/trace/trace_writer.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace hopscope::test {
namespace {

class ToyEngine {
 public:
  ToyEngine(const History& game, const ToyStyle& style, TraceWriter& trace)
      : game_(game), style_(style), trace_(trace) {
    for (int ply = 0; ply < game.plies(); ++ply) line_.push_back(game.position(ply).key());
  }

  void deepen(int last_depth) {
    int score = 0;
    for (int depth = 1; depth <= last_depth; ++depth) {
      const int margin = style_.aspires && depth > 1 ? 2 : 2 * infinity;
      const Call narrow{0, depth, std::max(score - margin, -infinity), std::min(score + margin, infinity)};
      score = search(game_.position(), narrow);
      if (score <= narrow.alpha || score >= narrow.beta) score = search(game_.position(), {0, depth});
    }
  }

 private:
  static constexpr int win = 30'000;
  static constexpr int infinity = 1'000'000;

  struct Call {
    int ply = 0;
    int depth = 0;
    int alpha = -infinity;
    int beta = infinity;
    std::string move;
    int reduction = 0;
  };
  struct Node {
    const Position& position;
    Call call;  // its window changes as the search goes on
    std::uint64_t id = 0;
  };
  struct Ending {
    int score = 0;
    std::string_view end;
  };
  struct Entry {
    std::uint64_t id = 0;
    int depth = 0;
    int score = 0;
    bool at_least = false;
    bool at_most = false;
  };

  [[nodiscard]] bool has(Bug bug) const { return style_.bug == bug; }

  int search(const Position& position, const Call& call) {
    Node node{position, call, trace_.enter(call.move, call.depth, call.alpha, call.beta)};
    if (call.reduction > 0) trace_.note("reduction", call.reduction);
    const std::size_t line_length = line_.size();
    auto [score, end] = conclude(node);
    if (!has(Bug::KeepsOldLines) || call.ply == 0) line_.resize(line_length);
    if (style_.fails_hard && call.alpha < call.beta) score = std::clamp(score, call.alpha, call.beta);
    return trace_.leave(score, end);
  }

  Ending conclude(Node& node) {
    const auto ended = node.call.ply > 0 ? end_of_game(node.position, node.call.ply) : std::nullopt;
    if (ended) return *ended;
    line_.push_back(node.position.key());
    if (node.call.depth <= 0) return quiesce(node);
    if (const auto recalled = recall(node)) return {*recalled, "table-hit"};
    const Call entered = node.call;
    if (style_.passes && entered.ply > 0 && entered.depth > 1 && entered.beta < win / 2 &&
        entered.move != "pass") {
      const Call pass{entered.ply + 1, entered.depth - 2, -entered.beta, 1 - entered.beta, "pass"};
      if (const int score = -search(node.position.after_pass(), pass); score >= entered.beta)
        return {score, "cutoff"};
    }
    std::vector<Move> moves = legal_moves(node.position, SIZE_MAX);
    if (has(Bug::SkipsLastMove) && moves.size() > 1) moves.pop_back();
    Ending found = try_moves(node, moves, {-infinity, "searched"});
    if (style_.fails_hard && entered.alpha < entered.beta)
      found.score = std::clamp(found.score, entered.alpha, entered.beta);
    table_[key_of(node.position)] = {node.id, entered.depth, rebased(found.score, entered.ply),
                                     found.score >= entered.beta, found.score <= entered.alpha};
    return found;
  }

  [[nodiscard]] std::optional<Ending> end_of_game(const Position& position, int ply) const {
    if (const auto outcome = position.outcome()) {
      const bool wins = (outcome->winner == position.side_to_move()) != has(Bug::LoserWins);
      return Ending{!outcome->winner ? 0 : wins ? win - ply : ply - win, "game-over"};
    }
    if (has(Bug::EndsGameEarly) && count(position.pieces(position.side_to_move())) == 1)
      return Ending{ply - win, "game-over"};
    if (!has(Bug::IgnoresRepetition) && std::ranges::count(line_, position.key()) > 0)
      return Ending{0, "repetition"};
    const int limit = facts(position.game()).quiet_plies_to_draw / (has(Bug::DrawsQuietEarly) ? 2 : 1);
    if (!has(Bug::IgnoresQuietPlies) && position.quiet_plies() >= limit) return Ending{0, "quiet-plies"};
    return std::nullopt;
  }

  Ending quiesce(Node& node) {
    const Position& position = node.position;
    const Side us = position.side_to_move();
    const int evaluation = 100 * (count(position.pieces(us)) - count(position.pieces(opponent(us)))) +
                           static_cast<int>(position.key() % 7) +
                           (has(Bug::EvaluationDrifts) ? static_cast<int>(node.id % 3) : 0);
    trace_.note("eval", evaluation);
    if (!style_.quiesces || node.call.depth < 0) return {evaluation, "horizon"};
    const bool may_stand = position.forced_pieces() == 0;
    if (may_stand && evaluation >= node.call.beta) return {evaluation, "stand-pat"};
    if (may_stand) node.call.alpha = std::max(node.call.alpha, evaluation);
    std::vector<Move> captures = legal_moves(position, SIZE_MAX);
    std::erase_if(captures, [](const Move& move) { return move.is_step(); });
    return try_moves(node, captures, {may_stand ? evaluation : -infinity, "quiescence"});
  }

  Ending try_moves(Node& node, const std::vector<Move>& moves, Ending best) {
    for (const Move& move : moves) {
      const int score = score_move(node, move, static_cast<int>(&move - moves.data()));
      best.score = has(Bug::ReturnsLastScore) ? score : std::max(best.score, score);
      const bool cuts = has(Bug::CutsAtAlpha)         ? score > node.call.alpha
                        : has(Bug::CutsOnlyAboveBeta) ? score > node.call.beta
                                                      : score >= node.call.beta;
      if (cuts) return {best.score, "cutoff"};
      node.call.alpha = std::max(node.call.alpha, score);
    }
    return best;
  }

  int score_move(Node& node, const Move& move, int number) {
    const Call& here = node.call;
    const Position next = node.position.after(move);
    const auto look = [&](int beta, int reduction) {
      Call call{here.ply + 1, here.depth - 1 - reduction,      -beta,
                -here.alpha,  write_move(node.position, move), reduction};
      if (has(Bug::KeepsWindowUnswapped)) std::tie(call.alpha, call.beta) = std::pair(here.alpha, beta);
      const int score = search(has(Bug::MovesOutOfTurn) && here.ply == 1 ? next.after_pass() : next, call);
      return has(Bug::ForgetsToNegate) ? score : -score;
    };
    const int beta = style_.null_windows && number > 0 ? here.alpha + 1 : here.beta;
    const int reduction = style_.reduces && number > 1 && here.depth > 1 ? 1 : 0;
    int score = look(beta, reduction);
    if (reduction > 0 && score > here.alpha) score = look(beta, 0);
    const bool is_bound = beta < here.beta && score >= beta && score < here.beta;
    return is_bound && !has(Bug::SkipsSecondSearch) ? look(here.beta, 0) : score;
  }

  std::optional<int> recall(Node& node) {
    Call& call = node.call;
    const auto found = table_.find(key_of(node.position));
    if (call.ply == 0 || found == table_.end()) return std::nullopt;
    const Entry& entry = found->second;
    if (entry.depth < call.depth && !has(Bug::TableIgnoresDepth)) return std::nullopt;
    const int score = rebased(entry.score, -call.ply);
    const bool settles = (!entry.at_least || score >= call.beta) && (!entry.at_most || score <= call.alpha);
    if (settles || has(Bug::TableIgnoresBound)) {
      trace_.note("source", entry.id);
      return has(Bug::TableNegatesScore) ? -score : score;
    }
    if (style_.table_narrows && entry.at_least) call.alpha = std::max(call.alpha, score);
    if (style_.table_narrows && entry.at_most) call.beta = std::min(call.beta, score);
    return std::nullopt;
  }

  [[nodiscard]] int rebased(int score, int plies) const {
    if (std::abs(score) < win / 2 || has(Bug::TableKeepsDistance)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  [[nodiscard]] PositionKey key_of(const Position& position) const {
    return has(Bug::KeyIgnoresPieces) ? position.pieces(position.side_to_move()) : position.key();
  }

  const History& game_;
  ToyStyle style_;
  TraceWriter& trace_;
  std::vector<PositionKey> line_;
  std::map<PositionKey, Entry> table_;
};

}  // namespace

std::string toy_trace(const History& game, int depth, const ToyStyle& style) {
  std::ostringstream out;
  TraceWriter trace(out, {"Toy", std::string(facts(game.game()).id), game.start().fen(), game.written()},
                    {.most_bytes = style.most_bytes, .most_plies = style.recorded_plies});
  ToyEngine(game, style, trace).deepen(depth);
  trace.finish();
  return out.str();
}

}  // namespace hopscope::test
