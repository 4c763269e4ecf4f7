// The lessons command: lists lessons, and plays them through.
#include <fmt/core.h>

#include "app/learn/library.hpp"
#include "app/learn/verify.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/input.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

struct LessonsOptions {
  std::string path;
  bool verify = false;
  std::string encoding;
};

Status list_lessons(std::span<const app::Course> courses, bool verify, const Console& console) {
  const CachedTables cached(console);
  long long lessons = 0;
  long long faulty = 0;
  for (const app::Course& course : courses) {
    for (const app::Lesson& lesson : course.lessons) {
      std::string line = fmt::format("{}\t{}\t{}\t{}", facts(lesson.game()).id, course.title, lesson.title,
                                     lesson.tasks.size());
      const std::vector<Fault> faults =
          verify ? app::verify_lesson(lesson, cached.tables()) : std::vector<Fault>{};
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

Result<Status> run_lessons(const LessonsOptions& options, const Console& console) {
  const auto& [path, verify, encoding] = options;
  if (path.empty()) return list_lessons(app::built_in_courses(), verify, console);
  const auto bytes = read_input(path, app::largest_lesson_file, encoding, console);
  if (!bytes) return fail(bytes.error());
  const auto course = app::read_course(*bytes);
  if (!course) return fail(course.error().within(input_name(path)));
  return list_lessons({&*course, 1}, verify, console);
}

}  // namespace

void add_lessons_command(Program& program) {
  const auto [command, options] =
      program.add(run_lessons, "lessons", "List the lessons: game, course, title and number of tasks",
                  "--verify club.lessons");
  add_operand(command, "FILE", options.path,
              "A lesson file, or - for standard input; without one, the built-in courses")
      ->required(false);
  add_switch(command, "--verify", options.verify,
             "Play every solution and wrong try, and add ok or the faults");
  add_encoding(command, options.encoding);
}

}  // namespace hopscope::cli
