// Which lessons and puzzles have been finished, kept between runs.
#pragma once

#include <map>
#include <set>
#include <string>

#include "app/learn/course.hpp"
#include "app/services/storage.hpp"

namespace hopscope::app {

class LearnerProgress {
 public:
  explicit LearnerProgress(Storage& storage);

  [[nodiscard]] bool is_done(const Course& course, const Lesson& lesson, std::size_t task) const;
  [[nodiscard]] std::size_t tasks_done(const Course& course, const Lesson& lesson) const;
  [[nodiscard]] bool is_done(const Course& course, const Lesson& lesson) const {
    return tasks_done(course, lesson) == lesson.tasks.size();
  }
  [[nodiscard]] std::size_t lessons_done(const Course& course) const;
  void finish(const Course& course, const Lesson& lesson, std::size_t task);

  [[nodiscard]] bool is_solved(const ai::Puzzle& puzzle) const { return puzzles_.contains(puzzle.id); }
  void solve(const ai::Puzzle& puzzle);

  void add_from(Storage& other);

 private:
  void take_in(Storage& storage);
  void save();

  Storage& storage_;
  // The tasks done, by course title and lesson id.
  std::map<std::string, std::map<std::string, std::set<std::size_t>>> courses_;
  std::set<std::string> puzzles_;
};

}  // namespace hopscope::app
