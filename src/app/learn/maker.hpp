// The lesson that is being made from the games in Study. It is drafted again after each edit, and checked in
// the background.
#pragma once

#include <map>

#include "app/learn/draft.hpp"
#include "app/learn/examination.hpp"
#include "app/services/ending_tables.hpp"

namespace hopscope::app {

class LessonMaker {
 public:
  // What the author has chosen.
  struct Plan {
    std::string title;
    std::vector<Excerpt> excerpts;

    friend bool operator==(const Plan&, const Plan&) = default;
  };
  struct Warning {
    std::size_t part = 0;
    Objection objection;  // its way is from the start of the part's game
  };

  static constexpr std::size_t most_parts = 500;

  LessonMaker(Workers& workers, EndingTables& endings) : workers_(workers), endings_(endings) {}

  // In each frame while the lesson is on show. Another file clears the plan.
  void update(const Games& games);
  // Stops checking until the next update.
  void rest() { checking_ = {}; }

  Plan plan;
  // Does nothing if the plan has it, or is full.
  void add(Excerpt excerpt);

  // It lags behind an edit until `is_current`.
  [[nodiscard]] const Draft& draft() const { return *draft_; }
  [[nodiscard]] bool is_current() const { return !drafting_.pending() && drafted_ == plan; }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  [[nodiscard]] std::size_t tasks_to_check() const { return tasks_to_check_; }
  // Whether those tasks have had a first check, and wait only for large endings to be solved.
  [[nodiscard]] bool is_solving() const { return is_solving_; }

 private:
  struct Check {
    std::vector<Objection> objections;
    bool wants_endings = false;  // that take a while to solve, and could prove more
  };

  void gather_warnings();
  void start_check(const Task& task, const std::string& key);

  Workers& workers_;
  EndingTables& endings_;
  Games games_;
  Plan drafted_;
  Job<std::shared_ptr<const Draft>> drafting_;
  std::shared_ptr<const Draft> draft_ = std::make_shared<const Draft>();
  std::vector<std::string> keys_;  // of the draft's tasks, in order
  // By all of a task but its words, so that typing a comment checks nothing again.
  std::map<std::string, Check> checked_;
  Job<Check> checking_;
  std::string being_checked_;
  std::vector<Warning> warnings_;
  std::size_t tasks_to_check_ = 0;
  bool is_solving_ = false;
};

}  // namespace hopscope::app
