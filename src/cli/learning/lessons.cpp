// The lessons command: lists lessons, and plays them through.
#include <fmt/core.h>

#include "app/learn/library.hpp"
#include "app/learn/verify.hpp"
#include "cli/input.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

Status list_lessons(std::span<const app::Course> courses, bool verify, const Console& console) {
  long long lessons = 0;
  long long faulty = 0;
  for (const app::Course& course : courses) {
    for (const app::Lesson& lesson : course.lessons) {
      std::string line = fmt::format("{}\t{}\t{}\t{}", facts(lesson.game()).id, course.title, lesson.title,
                                     lesson.tasks.size());
      const std::vector<Fault> faults = verify ? app::verify_lesson(lesson) : std::vector<Fault>{};
      if (verify && faults.empty()) line += "\tok";
      for (const Fault& fault : faults) line += "\t" + fault.message();
      console.print(line);
      ++lessons;
      faulty += faults.empty() ? 0 : 1;
    }
  }
  if (faulty == 0) return Status::Done;
  console.say(fmt::format("faults in {} of {}", faulty, text::counted(lessons, "lesson")));
  return Status::BadInput;
}

Result<Status> run_lessons(const Arguments& arguments, const Console& console) {
  const bool verify = arguments.has("--verify");
  const std::string path = arguments.text("FILE").value_or("");
  if (path.empty()) return list_lessons(app::built_in_courses(), verify, console);
  const auto bytes = read_input(path, app::largest_lesson_file, arguments, console);
  if (!bytes) return fail(bytes.error());
  const auto course = app::read_course(*bytes);
  if (!course) return fail(course.error().within(input_name(path)));
  return list_lessons({&*course, 1}, verify, console);
}

}  // namespace

Command lessons_command() {
  return {.name = "lessons",
          .summary = "List the lessons: game, course, title and number of tasks",
          .example = "--verify club.lessons",
          .parameters = {{.name = "FILE",
                          .help = "A lesson file, or - for standard input; without one, the built-in courses",
                          .fallback = ""},
                         {.name = "--verify",
                          .help = "Play every solution and wrong try, and add ok or the faults"},
                         encoding_option()},
          .action = run_lessons};
}

}  // namespace hopscope::cli
