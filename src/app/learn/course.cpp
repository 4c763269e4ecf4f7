// Groups the fields of a lesson file into lessons and tasks.
#include "app/learn/course.hpp"

#include <fmt/core.h>

#include "app/learn/task_reader.hpp"
#include "rules/basics/encoding.hpp"
#include "rules/basics/text.hpp"
#include "rules/position_request.hpp"

namespace hopscope::app {
namespace {

class CourseReader {
 public:
  Result<Course> read(const std::vector<LessonField>& fields) {
    for (const LessonField& field : fields) {
      if (const auto taken = take(field); !taken) return fail(taken.error());
    }
    if (const auto ended = end_lesson(); !ended) return fail(ended.error());
    if (course_.lessons.empty()) return fail("", R"(the file has no "lesson:")");
    if (course_.title.empty()) course_.title = course_.lessons.front().title;
    return std::move(course_);
  }

 private:
  using Name = LessonField::Name;

  Result<void> take(const LessonField& field) {
    switch (field.name) {
      case Name::Course:
        if (!course_.title.empty()) return field.fault("a file holds one course");
        course_.title = field.value;
        return {};
      case Name::Chapter: chapter_ = field.value; return end_lesson();
      case Name::Lesson:
        return end_lesson().map([&] {
          heading_ = field;
          lesson_ = {.id = field.value, .title = field.value, .chapter = chapter_};
        });
      case Name::Id:
        if (!heading_) return field.fault(R"("id:" belongs under a "lesson:")");
        lesson_.id = field.value;
        return {};
      case Name::Task:
        if (!heading_) return field.fault(R"("task:" belongs under a "lesson:")");
        return end_task().map([&] { task_fields_ = {field}; });
      case Name::Game: return choose_game(field);
      default:
        if (task_fields_.empty())
          return field.fault(fmt::format(R"("{}:" belongs under a "task:")", field.spelling()));
        task_fields_.push_back(field);
        return {};
    }
  }

  // It holds for the task, the lesson or the course under which it stands.
  Result<void> choose_game(const LessonField& field) {
    std::string id = text::lower(field.plain());
    std::ranges::replace(id, ' ', '-');
    const auto game = game_with_id(id);
    if (!game)
      return field.fault(
          fmt::format("{} is not {}", text::quoted(field.value), text::listed(game_ids(), "or")));
    if (!task_fields_.empty()) {
      task_game_ = game;
    } else {
      (heading_ ? lesson_game_ : course_game_) = game;
    }
    return {};
  }

  Result<void> end_task() {
    if (task_fields_.empty()) return {};
    if (!task_game_) task_game_ = lesson_game_ ? lesson_game_ : course_game_;
    const Task* previous = lesson_.tasks.empty() ? nullptr : &lesson_.tasks.back();
    return read_task(std::exchange(task_fields_, {}), std::exchange(task_game_, std::nullopt), previous)
        .map([&](Task task) { lesson_.tasks.push_back(std::move(task)); });
  }

  Result<void> end_lesson() {
    if (!heading_) return {};
    if (auto ended = end_task(); !ended) return ended;
    if (lesson_.tasks.empty()) return heading_->fault(R"(the lesson has no "task:")");
    if (std::ranges::find(course_.lessons, lesson_.id, &Lesson::id) != course_.lessons.end()) {
      return heading_->fault(fmt::format(
          R"(there is already a lesson {}; give one another title or an "id:")", text::quoted(lesson_.id)));
    }
    course_.lessons.push_back(std::exchange(lesson_, {}));
    heading_.reset();
    lesson_game_.reset();
    return {};
  }

  Course course_;
  std::string chapter_;
  std::optional<LessonField> heading_;  // of the lesson being read
  Lesson lesson_;
  std::vector<LessonField> task_fields_;
  std::optional<Game> course_game_;
  std::optional<Game> lesson_game_;
  std::optional<Game> task_game_;
};

}  // namespace

Result<Course> read_course(std::string_view bytes) {
  if (bytes.size() > largest_lesson_file) return fail("", "it is over the limit of 1 MiB for a lesson file");
  return read_text(bytes).and_then(read_lesson_fields).and_then([](const std::vector<LessonField>& fields) {
    return read_course(fields);
  });
}

Result<Course> read_course(const std::vector<LessonField>& fields) { return CourseReader().read(fields); }

bool is_lesson_file(std::string_view path, std::string_view bytes) {
  if (text::lower(path).ends_with(".lessons")) return true;
  const auto decoded = read_text(bytes);
  return decoded && has_lesson_header(*decoded);
}

}  // namespace hopscope::app
