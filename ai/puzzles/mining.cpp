#include "ai/puzzles/mining.hpp"

#include <algorithm>

#include "ai/scales.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai {
namespace {

constexpr std::uint64_t glance_nodes = 1'000;
constexpr std::uint64_t draft_nodes = 15'000;
// Percentages of a set.
constexpr int most_of_one_idea = 20;
constexpr int most_of_one_band = 35;
constexpr int rating_band = 400;

int clear_gain(Game game) { return notable_gain * scales[game].winning_lead / 100; }

// Whether one move stands out, in a game that would otherwise still be open.
bool has_one_answer(Game game, const SearchResult& found) {
  if (found.lines.size() < 2) return false;
  const int next_best = found.lines[1].score;
  return found.score >= clear_gain(game) && next_best < 2 * scales[game].winning_lead &&
         grade_of(game, found.score, next_best) >= Grade::Mistake;
}

// Whether a line wins something that is not a mere recapture, by more than one plain hop.
bool is_worth_a_puzzle(const History& game, const Forecast& forecast) {
  if (forecast.line.size() > scales[game.game()].longest_puzzle) return false;
  if (forecast.line.size() <= 2 && forecast.move().length() == 1) return false;
  if (forecast.end != Forecast::End::Quiet) return forecast.end == Forecast::End::GameOver;
  const Side solver = game.position().side_to_move();
  const int just_lost = -material_change(game.position(game.plies() - 1), game.moves().last(1)).gain(solver);
  return !is_win(forecast.score) && forecast.material.gain(solver) - just_lost >= clear_gain(game.game());
}

// A position without its counters, which mean nothing in a puzzle.
Position as_diagram(const Position& position) {
  Setup setup = position.setup();
  setup.quiet_plies = 0;
  setup.move_number = 1;
  return Position::from_setup(position.game(), setup).value_or(position);
}

// The puzzle that a line from the end of a game so far would make. It has no rating yet.
std::optional<Puzzle> puzzle_from(const History& game, const ScoredLine& line) {
  const Position position = as_diagram(game.position());
  const Forecast forecast = forecast_of(History(position), line);
  if (!is_worth_a_puzzle(game, forecast)) return std::nullopt;
  Puzzle puzzle{.id = puzzle_id(position),
                .position = position,
                .solution = forecast.line,
                .goal = forecast.outcome ? PuzzleGoal::WinGame : PuzzleGoal::WinMaterial,
                .themes = themes_of(position, forecast.line)};
  return puzzle.themes.empty() ? std::nullopt : std::optional(std::move(puzzle));
}

// The solver's last move only collects, and there may be several ways to do that.
bool has_one_way_on(const Puzzle& puzzle, std::uint64_t nodes) {
  History played(puzzle.position);
  for (std::size_t ply = 2; ply + 2 < puzzle.solution.size(); ply += 2) {
    played.play(puzzle.solution[ply - 2]);
    played.play(puzzle.solution[ply - 1]);
    const Position& position = played.position();
    if (!has_a_choice(position)) continue;
    const SearchResult found = search(played, {.nodes = nodes, .lines = 2});
    if (position.effect_of(found.pv.front()) != position.effect_of(puzzle.solution[ply]) ||
        !stands_alone(puzzle.game(), found))
      return false;
  }
  return true;
}

bool survives_deeper_search(const Puzzle& puzzle, std::uint64_t nodes) {
  const Position& position = puzzle.position;
  const SearchResult deeper = search(History(position), {.nodes = nodes, .lines = 2});
  return has_one_answer(puzzle.game(), deeper) &&
         position.effect_of(deeper.pv.front()) == position.effect_of(puzzle.solution.front()) &&
         is_win(deeper.score) == (puzzle.goal == PuzzleGoal::WinGame) && verify_rest(puzzle, {nodes});
}

class Mine {
 public:
  explicit Mine(const MiningPlan& plan) : plan_(plan), random_(plan.seed), puzzles_(plan.kept) {
    for (Puzzle& puzzle : puzzles_) {
      puzzle.id = puzzle_id(puzzle.position);
      puzzle.themes = themes_of(puzzle.position, puzzle.solution);
      puzzle.rating = rating_of(puzzle);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(puzzles_.size()); }
  [[nodiscard]] bool is_full() const { return size() >= plan_.count; }

  // A noisy search proposes each move. One that a quick search shows to be a bad mistake may give a puzzle,
  // and is then replaced, so that the game stays close.
  void play_game() {
    constexpr int longest_game = 90;
    constexpr int plies_between_puzzles = 6;
    History game(plan_.game);
    SearchResult seen = glance(game);
    int resume_at = 0;
    while (!game.outcome() && game.plies() < longest_game &&
           std::abs(seen.score) < scales[plan_.game].winning_lead) {
      game.play(careless_move(game));
      SearchResult reply = glance(game);
      if (std::min(reply.score, reply.score + seen.score) >= clear_gain(plan_.game)) {
        if (game.plies() >= resume_at && !is_full() && prospect(game, reply))
          resume_at = game.plies() + plies_between_puzzles;
        game.undo();
        game.play(seen.move.value());
        reply = glance(game);
      }
      seen = std::move(reply);
    }
  }

  std::vector<Puzzle> puzzles() && { return std::move(puzzles_); }

 private:
  static SearchResult glance(const History& game) {
    return search(game, {.nodes = glance_nodes, .hurries_only_move = true});
  }

  // A player who overlooks even the next capture leaves a chain to be found, unless it would be forced.
  Move careless_move(const History& game) {
    const bool overlooks = !facts(plan_.game).jumps_are_forced && random_.one_in(3);
    const SearchSettings player{.nodes = glance_nodes,
                                .depth = overlooks ? 1 : 1 + static_cast<int>(random_.below(2)),
                                .techniques = Techniques::standard().with(Technique::Quiescence, !overlooks),
                                .noise = scales[plan_.game].winning_lead / 4,
                                .seed = random_.next()};
    return search(game, player).move.value();
  }

  // Three ever larger searches must agree. The position is searched as the solver will meet it, with no
  // history.
  bool prospect(const History& game, const SearchResult& glanced) {
    if (game.outcome() || !has_a_choice(game.position())) return false;
    std::optional<Puzzle> puzzle = puzzle_from(game, glanced.lines.front());
    if (!puzzle || !has_room_for_idea(*puzzle)) return false;
    const SearchResult draft = search(History(puzzle->position), {.nodes = draft_nodes, .lines = 2});
    if (!has_one_answer(plan_.game, draft)) return false;
    puzzle = puzzle_from(game, draft.lines.front());
    if (!puzzle || !has_room_for_idea(*puzzle) || !has_one_way_on(*puzzle, draft_nodes)) return false;
    puzzle->rating = rating_of(*puzzle);
    if (!has_room_for_rating(puzzle->rating) || !survives_deeper_search(*puzzle, plan_.check_nodes))
      return false;
    puzzles_.push_back(std::move(*puzzle));
    return true;
  }

  // Whether the puzzles of some kind are still less than this percentage of the finished set.
  [[nodiscard]] bool is_under(int percent, const auto& is_of_the_kind) const {
    return 100 * std::ranges::count_if(puzzles_, is_of_the_kind) < percent * plan_.count;
  }

  [[nodiscard]] bool has_room_for_idea(const Puzzle& puzzle) const {
    const auto repeats = [&](const Puzzle& old) {
      return old.id == puzzle.id || old.solution == puzzle.solution;
    };
    const auto shares_idea = [&](const Puzzle& old) {
      return !old.themes.empty() && old.themes[0] == puzzle.themes[0];
    };
    return std::ranges::none_of(puzzles_, repeats) && is_under(most_of_one_idea, shares_idea);
  }

  [[nodiscard]] bool has_room_for_rating(int rating) const {
    return is_under(most_of_one_band,
                    [&](const Puzzle& old) { return old.rating / rating_band == rating / rating_band; });
  }

  const MiningPlan& plan_;
  Random random_;
  std::vector<Puzzle> puzzles_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(const MiningPlan& plan, const MiningProgress& progress) {
  Mine mine(plan);
  for (int games = 1; games <= plan.most_games && !mine.is_full(); ++games) {
    mine.play_game();
    if (progress) progress(games, mine.size());
  }
  return std::move(mine).puzzles();
}

}  // namespace hopscope::ai
