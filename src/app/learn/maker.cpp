#include "app/learn/maker.hpp"

namespace hopscope::app {
namespace {

std::vector<std::string> keys_of_tasks(const Draft& draft) {
  using Name = LessonField::Name;
  std::vector<std::string> keys;
  for (const LessonField& field : draft.fields) {
    if (field.name == Name::Task) keys.emplace_back();
    for (const auto name : {Name::Game, Name::Position, Name::Moves, Name::Colours, Name::Result,
                            Name::Starts, Name::Solution, Name::Wrong}) {
      if (field.name == name) keys.back().append(field.spelling()).append(field.value);
    }
  }
  return keys;
}

// Whether its lines pass through an ending of more than `fewest` pieces, and at most `most`.
bool meets_ending(const Task& task, int fewest, int most) {
  const auto is_one = [&](const Position& position) {
    return count(position.occupied()) > fewest && count(position.occupied()) <= most;
  };
  for (const Answer& solution : task.solutions) {
    Position position = task.start.position();
    for (const Move& move : solution.moves) {
      position = position.after(move);
      if (is_one(position)) return true;
    }
  }
  return is_one(task.start.position());
}

}  // namespace

void LessonMaker::add(Excerpt excerpt) {
  if (plan.excerpts.size() < most_parts && std::ranges::count(plan.excerpts, excerpt) == 0)
    plan.excerpts.push_back(std::move(excerpt));
}

void LessonMaker::update(const Games& games) {
  if (games.read != games_.read) {
    plan = {};
    checked_.clear();
  }
  // An undo can take a game away.
  std::erase_if(plan.excerpts, [&](const Excerpt& excerpt) { return excerpt.game >= games.size(); });
  if (games != games_ || plan != drafted_) {
    games_ = games;
    drafted_ = plan;
    drafting_ = {workers_, [games, chosen = plan](auto& control) {
                   return std::make_shared<const Draft>(
                       draft_lessons(chosen.title, games, chosen.excerpts, control.stop_token()));
                 }};
  }
  bool has_news = !checking_.pending() && tasks_to_check_ > 0;
  if (auto drafted = drafting_.take()) {
    draft_ = std::move(*drafted);
    keys_ = keys_of_tasks(*draft_);
    if (std::ranges::count(keys_, being_checked_) == 0) checking_ = {};
    has_news = true;
  }
  if (auto check = checking_.take()) {
    checked_[being_checked_] = std::move(*check);
    has_news = true;
  }
  if (has_news) gather_warnings();
}

// It also starts the next check. Every task has had one before any waits for an ending.
void LessonMaker::gather_warnings() {
  using KeyedTask = std::pair<const Task*, const std::string*>;
  std::vector<KeyedTask> unchecked;
  std::vector<KeyedTask> unsolved;
  warnings_.clear();
  auto key = keys_.begin();
  for (std::size_t number = 0; number < draft_->parts.size(); ++number) {
    const Draft::Part& part = draft_->parts[number];
    for (std::size_t i = 0; i < part.ways.size(); ++i, ++key) {
      const KeyedTask task{&draft_->course.lessons[*part.lesson].tasks[i], &*key};
      const auto checked = checked_.find(*key);
      if (checked == checked_.end()) {
        unchecked.push_back(task);
        continue;
      }
      if (checked->second.wants_endings) unsolved.push_back(task);
      for (Objection objection : checked->second.objections) {
        objection.way.insert(objection.way.begin(), part.ways[i].begin(), part.ways[i].end());
        warnings_.push_back({number, std::move(objection)});
      }
    }
  }
  // An ending goes on later from the tables that it has finished.
  if (is_solving_ && !unchecked.empty()) checking_ = {};
  is_solving_ = unchecked.empty();
  const std::vector<KeyedTask>& waiting = is_solving_ ? unsolved : unchecked;
  tasks_to_check_ = waiting.size();
  if (!waiting.empty() && !checking_.pending()) start_check(*waiting.front().first, *waiting.front().second);
}

void LessonMaker::start_check(const Task& task, const std::string& key) {
  const int most = endings_.most_unasked(task.start.game());
  const int now = is_solving_ ? most : ai::endings::reach_of[task.start.game()].at_once;
  being_checked_ = key;
  checking_ = {workers_, [task, tables = endings_.tables(), now, most](auto& control) {
                 const ai::SearchBudget budget{
                     task.judging_nodes, control.stop_token(), {tables, {.solves_up_to = now}}};
                 return Check{examine(task, budget).objections, meets_ending(task, now, most)};
               }};
}

}  // namespace hopscope::app
