#include "ai/mate.hpp"

#include <algorithm>
#include <vector>

#include "ai/games/dispatch.hpp"
#include "ai/games/weights.hpp"
#include "ai/search/root.hpp"

namespace hopscope::ai {
namespace {

// The attacker needs one move that wins in time, and the defender one that does not lose in time. Depths are
// tried in rising order, and a quickest win repeats no position, so only the game's past can draw by
// repetition. A position's result is therefore independent of the path to it, and can be cached.
template <SearchableGame G>
class MateSearch {
 public:
  using Board = typename G::Board;

  MateSearch(const History& history, const SearchSettings& settings, std::stop_token stop)
      : history_(history),
        settings_(settings),
        most_plies_(std::clamp(settings.depth.value_or(deepest_iteration), 1, deepest_iteration)),
        game_(shipped_weights(history.game())),
        budget_(settings, std::move(stop)),
        table_(std::size_t{1} << std::min(8 + 2 * most_plies_, 20)),
        moves_(most_plies_ + 1) {
    const int first = std::max(0, history.plies() - history.position().quiet_plies());
    for (int ply = first; ply <= history.plies() && has_draw_rules(); ++ply)
      past_.push_back(history.position(ply).key());
    std::ranges::sort(past_);
  }

  MateResult run() {
    const auto& root = history_.position().template as<Board>();
    MateResult result;
    if (G::standing(root) != Standing::Playing) return result;
    for (int plies = 1; plies <= most_plies_ && !result.win && !budget_.ran_out(); ++plies) {
      const std::optional<Effect> first = root_move_that_wins(root, plies);
      if (!first) continue;
      const RootLine line{line_after(root, *first, plies), win_in(plies)};
      result.win = result_of(history_.position(), {&line, 1}, settings_.only_moves).lines.front();
    }
    result.nodes = budget_.spent();
    result.incomplete = !result.win && (budget_.ran_out() || left_chains_out_);
    return result;
  }

 private:
  // A move that settles the question is usually among the first chains, so the rest are generated only in
  // need.
  static constexpr int first_hops = 1 << 9;
  static constexpr int most_hops = 1 << 21;

  struct Entry {
    PositionKey key = 0;
    std::uint8_t plies = 0;
    bool wins = false;
  };

  [[nodiscard]] bool has_draw_rules() const { return !history_.position().is_practice_diagram(); }
  [[nodiscard]] int quiet_limit() const { return facts(history_.game()).quiet_plies_to_draw; }
  [[nodiscard]] bool attacker_moves(const Board& board) const {
    return board.side_to_move() == history_.position().side_to_move();
  }
  [[nodiscard]] bool is_drawn(const Board& board) const {
    return has_draw_rules() &&
           (board.quiet_plies() >= quiet_limit() ||
            std::ssize(std::ranges::equal_range(past_, board.key())) >= occurrences_to_draw - 1);
  }

  // Whether the attacker wins within so many plies. It is false wherever that could not be shown.
  bool wins(const Board& board, int plies) {
    if (!budget_.spend_node()) return false;
    if (const Standing standing = G::standing(board); standing != Standing::Playing)
      return standing == (attacker_moves(board) ? Standing::Won : Standing::Lost);
    if (plies == 0 || is_drawn(board)) return false;

    const bool count_matters = board.quiet_plies() + plies >= quiet_limit();
    const PositionKey key = count_matters ? scrambled(board.key() + board.quiet_plies()) : board.key();
    Entry& entry = table_[key & (table_.size() - 1)];
    if (entry.key == key && (entry.wins ? entry.plies <= plies : entry.plies >= plies)) return entry.wins;

    const bool attacks = attacker_moves(board);
    const Found found =
        find_move(board, plies, [&](const Board& next) { return wins(next, plies - 1) == attacks; });
    const bool won = attacks ? found.move.has_value() : !found.move && found.saw_all;
    entry = {key, static_cast<std::uint8_t>(plies), won};
    return won;
  }

  struct Found {
    std::optional<Effect> move;
    bool saw_all = false;
  };

  // The first move that leads to a position that is `wanted`.
  template <class Wanted>
  Found find_move(const Board& board, int plies, Wanted wanted) {
    Candidates& moves = moves_[plies];
    // With one ply to last, almost any step serves the defender, and its chains need not be generated.
    if (plies == 1 && !attacker_moves(board) && !G::must_capture(board)) {
      moves.clear();
      G::add_steps(board, moves);
      if (!moves.empty() && wanted(board.after(moves.front().effect))) return {moves.front().effect};
    }
    for (int hops = first_hops; hops <= most_hops && !budget_.ran_out(); hops *= 8) {
      moves.clear();
      const bool whole = game_.add_captures(board, {.hops = hops}, budget_, moves);
      sort_by_gain(moves);
      if (!G::must_capture(board)) G::add_steps(board, moves);
      for (const Candidate& move : moves) {
        if (wanted(board.after(move.effect))) return {move.effect};
      }
      if (whole) return {.saw_all = true};
    }
    left_chains_out_ = true;
    return {};
  }

  std::optional<Effect> root_move_that_wins(const Board& root, int plies) {
    const auto is_won = [&](const Board& next) { return wins(next, plies - 1); };
    for (const Move& move : settings_.only_moves) {
      const Effect effect = history_.position().effect_of(move);
      if (is_won(root.after(effect))) return effect;
    }
    return settings_.only_moves.empty() ? find_move(root, plies, is_won).move : std::nullopt;
  }

  // A win of exactly `plies`, as far as the budget lets it be spelt out.
  std::vector<Effect> line_after(Board board, const Effect& first, int plies) {
    std::vector<Effect> line{first};
    while (--plies > 0) {
      board = board.after(line.back());
      const bool attacks = attacker_moves(board);
      const Found found = find_move(board, plies, [&](const Board& next) {
        return attacks ? wins(next, plies - 1) : plies == 1 || !wins(next, plies - 2);
      });
      if (!found.move || budget_.ran_out()) break;
      line.push_back(*found.move);
    }
    return line;
  }

  const History& history_;
  const SearchSettings& settings_;
  int most_plies_;
  G game_;
  BudgetMeter budget_;
  std::vector<PositionKey> past_;  // sorted; the positions of the game that could come again
  std::vector<Entry> table_;
  std::vector<Candidates> moves_;  // by plies left
  bool left_chains_out_ = false;
};

}  // namespace

MateResult find_mate(const History& history, const SearchSettings& settings, std::stop_token stop) {
  return with_game(history.game(), [&]<class G>(std::type_identity<G>) {
    return MateSearch<G>(history, settings, std::move(stop)).run();
  });
}

}  // namespace hopscope::ai
