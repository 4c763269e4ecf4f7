// The list of lessons, puzzles, endings or rules, with what has been done ticked off.
#pragma once

#include <string_view>

#include "app/learn/learn.hpp"

namespace hopscope::ui {

class ContentsPanel {
 public:
  ContentsPanel(app::Learn& learn, bool& shows_progress) : learn_(learn), shows_progress_(shows_progress) {}

  // Returns whether a task was chosen.
  bool draw();

 private:
  struct Entry {
    const void* subject = nullptr;  // the lesson
    int number = 0;
    std::string_view title;
    std::string_view note;
    bool done = false;
    bool current = false;
  };

  void draw_courses();
  void draw_preview();
  void draw_ending_wish();
  void draw_course_heading(const app::Course& course);
  void draw_lessons(const app::Course& course);
  bool draw_entry(const Entry& entry);

  app::Learn& learn_;
  bool& shows_progress_;
  const app::Course* unfolded_ = nullptr;
  const void* followed_ = nullptr;  // the current entry, once it has been scrolled to
  bool has_chosen_ = false;
};

}  // namespace hopscope::ui
