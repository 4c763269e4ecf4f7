#include "app/learn/puzzle_trainer.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/learn/puzzles.hpp"

namespace hopscope::app {
namespace {

// From the learner's rating, by `Challenge`. Even a matched puzzle should be solved more often than not.
constexpr std::array challenge_offsets{-350, -75, 200};
// Puzzles that are this much further from the wanted rating than the nearest still have a chance.
constexpr std::size_t rating_scatter = 150;

}  // namespace

PuzzleTrainer::PuzzleTrainer(Storage& storage, Workers& workers, const LearnerProgress& progress,
                             Sources sources)
    : workers_(workers),
      progress_(progress),
      sources_(std::move(sources)),
      random_(sources_.seed),
      log_(storage) {}

void PuzzleTrainer::turn_to(Game game) {
  if (!same_family(std::exchange(game_, game), game)) filter_.theme.reset();
  log_.load();
  take_stock();
  to_search_ = sources_.past_games(game);
  std::erase_if(to_search_,
                [&](const PastGame& past) { return log_.plies_searched(past.name) >= past.history.plies(); });
  std::ranges::reverse(to_search_);
  search_next_game();
}

void PuzzleTrainer::update() {
  while (auto found = searching_.take()) {
    log_.add_slips(to_search_.back().name, to_search_.back().history.plies(), std::move(*found));
    take_stock();
    to_search_.pop_back();
    search_next_game();
  }
}

void PuzzleTrainer::add_from(Storage& other) {
  log_.add_from(other);
  take_stock();
}

int PuzzleTrainer::solved() const {
  return static_cast<int>(std::ranges::count_if(
      puzzles_for(game_), [&](const ai::Puzzle& puzzle) { return progress_.is_solved(puzzle); }));
}

const ai::Puzzle* PuzzleTrainer::find(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found != by_id_.end() ? found->second : nullptr;
}

std::shared_ptr<const ai::SlipPuzzle> PuzzleTrainer::slip(const std::string& id) const {
  const auto found = log_.slips().find(id);
  return found != log_.slips().end() ? found->second : nullptr;
}

int PuzzleTrainer::days_to_wait(const ai::Puzzle& repeat) const {
  const auto wait =
      std::chrono::ceil<std::chrono::days>(standing_.repeats.at(repeat.id).due - sources_.calendar());
  return std::max(static_cast<int>(wait.count()), 0);
}

int PuzzleTrainer::repeats_due() const {
  return static_cast<int>(std::ranges::partition_point(
                              repeats_, [&](const ai::Puzzle* each) { return days_to_wait(*each) == 0; }) -
                          repeats_.begin());
}

const ai::Puzzle& PuzzleTrainer::choose() {
  for (const ai::Puzzle* repeat : repeats().first(static_cast<std::size_t>(repeats_due()))) {
    if (admits(*repeat) && !passed_over_.contains(repeat->id)) return *repeat;
  }
  const int wanted = standing_.rating() + challenge_offsets[static_cast<std::size_t>(filter_.challenge)];
  const std::uint64_t salt = random_.next();
  const auto unsuitability = [&](const ai::Puzzle& puzzle) {
    const auto luck = scrambled(salt ^ puzzle.position.key());
    const bool is_last_tried = !tries().empty() && tries().back().puzzle == puzzle.id;
    // Once all have been seen, any will do.
    const auto distance =
        is_new(puzzle) ? static_cast<std::uint64_t>(std::abs(puzzle.rating - wanted)) + luck % rating_scatter
                       : luck;
    return std::tuple(!admits(puzzle), is_last_tried || passed_over_.contains(puzzle.id), !is_new(puzzle),
                      distance);
  };
  return *std::ranges::min_element(puzzles_for(game_), {}, unsuitability);
}

void PuzzleTrainer::open(const ai::Puzzle& puzzle) {
  passed_over_.insert(puzzle.id);
  result_.reset();
}

void PuzzleTrainer::conclude(const ai::Puzzle& puzzle, bool solved) {
  if (result_) return;
  const bool is_rated = puzzle.rating > 0 && is_new(puzzle);
  const int before = standing_.rating();
  passed_over_.erase(puzzle.id);
  log_.add_try(game_, {sources_.calendar(), puzzle.id, is_rated ? puzzle.rating : 0, solved});
  take_stock();
  result_ = PuzzleResult{.solved = solved};
  if (is_rated) result_->rating_change = standing_.rating() - before;
  if (standing_.repeats.contains(puzzle.id)) result_->back_in_days = days_to_wait(puzzle);
}

bool PuzzleTrainer::is_new(const ai::Puzzle& puzzle) const {
  return !standing_.tried.contains(puzzle.id) && !progress_.is_solved(puzzle);
}

bool PuzzleTrainer::admits(const ai::Puzzle& puzzle) const {
  return !filter_.theme || puzzle.has(*filter_.theme);
}

void PuzzleTrainer::take_stock() {
  by_id_.clear();
  for (const ai::Puzzle& puzzle : puzzles_for(game_)) by_id_[puzzle.id] = &puzzle;
  std::vector<std::string> slips;
  for (const auto& [id, each] : log_.slips()) {
    if (!same_family(each->puzzle.game(), game_)) continue;
    by_id_[id] = &each->puzzle;
    slips.push_back(id);
  }
  standing_ = standing_after(tries(), puzzles_for(game_), slips);
  repeats_.clear();
  for (const auto& [id, repeat] : standing_.repeats) {
    if (const ai::Puzzle* puzzle = find(id)) repeats_.push_back(puzzle);
  }
  std::ranges::stable_sort(repeats_, {},
                           [&](const ai::Puzzle* each) { return standing_.repeats.at(each->id).due; });
  list_done();
}

void PuzzleTrainer::list_done() {
  done_.clear();
  std::set<std::string_view> listed;
  const auto list = [&](const ai::Puzzle* puzzle) {
    if (puzzle != nullptr && !standing_.repeats.contains(puzzle->id) && listed.insert(puzzle->id).second)
      done_.push_back(puzzle);
  };
  for (std::size_t later = tries().size(); later > 0; --later) list(find(tries()[later - 1].puzzle));
  // A puzzle can be solved with no try in the log, which is younger than the record of progress.
  for (const ai::Puzzle& puzzle : puzzles_for(game_)) {
    if (progress_.is_solved(puzzle)) list(&puzzle);
  }
}

void PuzzleTrainer::search_next_game() {
  searching_ = {};
  if (to_search_.empty()) return;
  searching_ = {workers_, [past = to_search_.back(),
                           from = log_.plies_searched(to_search_.back().name)](auto& control) {
                  return ai::slips_in(past.history, past.person, from, {.stop = control.stop_token()});
                }};
}

}  // namespace hopscope::app
