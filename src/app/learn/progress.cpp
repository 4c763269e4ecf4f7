#include "app/learn/progress.hpp"

#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

StoredFile progress_file() { return {.name = "learning.json", .version = 1}; }

}  // namespace

LearnerProgress::LearnerProgress(Storage& storage) : storage_(storage) { take_in(storage_); }

void LearnerProgress::take_in(Storage& storage) {
  storage.load(progress_file(), [&](const nlohmann::json& content) -> Result<void> {
    auto courses = content.at("courses").get<decltype(courses_)>();
    puzzles_.merge(content.at("puzzles").get<decltype(puzzles_)>());
    for (auto& [title, lessons] : courses) {
      for (auto& [id, tasks] : lessons) courses_[title][id].merge(tasks);
    }
    return {};
  });
}

bool LearnerProgress::is_done(const Course& course, const Lesson& lesson, std::size_t task) const {
  const auto lessons = courses_.find(course.title);
  if (lessons == courses_.end()) return false;
  const auto done = lessons->second.find(lesson.id);
  return done != lessons->second.end() && done->second.contains(task);
}

std::size_t LearnerProgress::tasks_done(const Course& course, const Lesson& lesson) const {
  std::size_t done = 0;
  for (std::size_t i = 0; i < lesson.tasks.size(); ++i) done += is_done(course, lesson, i) ? 1 : 0;
  return done;
}

std::size_t LearnerProgress::lessons_done(const Course& course) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(course.lessons, [&](const Lesson& lesson) { return is_done(course, lesson); }));
}

void LearnerProgress::finish(const Course& course, const Lesson& lesson, std::size_t task) {
  if (courses_[course.title][lesson.id].insert(task).second) save();
}

void LearnerProgress::solve(const ai::Puzzle& puzzle) {
  if (puzzles_.insert(puzzle.id).second) save();
}

void LearnerProgress::add_from(Storage& other) {
  take_in(other);
  save();
}

void LearnerProgress::save() {
  // Another window may have added to it.
  take_in(storage_);
  storage_.save(progress_file(), {{"courses", courses_}, {"puzzles", puzzles_}});
}

}  // namespace hopscope::app
