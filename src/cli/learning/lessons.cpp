// The lessons command: lists lessons, and plays them through.
#include <fmt/core.h>

#include "app/learn/draft.hpp"
#include "app/learn/examination.hpp"
#include "app/learn/library.hpp"
#include "app/learn/puzzles.hpp"
#include "app/learn/verify.hpp"
#include "cli/flags/cached_tables.hpp"
#include "cli/flags/input.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {
namespace {

struct LessonsOptions {
  std::string path;
  bool verify = false;
  std::string encoding;
  std::uint64_t nodes = app::play_out_nodes;
};

struct LessonCheck {
  std::string columns;  // each after a tab
  bool has_fault = false;
};

LessonCheck check_lesson(const app::Lesson& lesson, std::uint64_t nodes, CachedTables& cached) {
  LessonCheck check;
  for (const Fault& fault : app::verify_lesson(lesson, cached.tables())) {
    check.columns += "\t" + fault.message();
    check.has_fault = true;
  }
  bool is_unproved = false;
  for (const app::Task& task : lesson.tasks) {
    if (!task.is_problem()) continue;
    const app::Examination found =
        examine(task, {.nodes = nodes, .tables = cached.lookup(task.start.game())});
    is_unproved |= found.leaves_claim_open;
    for (const app::Objection& objection : found.objections) {
      check.columns += fmt::format("\t{}. {}", objection.heading(), objection.text);
      check.has_fault |= objection.is_fault();
    }
  }
  if (check.columns.empty()) check.columns = is_unproved ? "\tunproved" : "\tok";
  return check;
}

Status list_lessons(std::span<const app::Course> courses, const LessonsOptions& options,
                    const Console& console) {
  CachedTables cached(console);
  long long lessons = 0;
  long long faulty = 0;
  for (const app::Course& course : courses) {
    for (const app::Lesson& lesson : course.lessons) {
      if (!console.can_print()) break;
      const LessonCheck check = options.verify ? check_lesson(lesson, options.nodes, cached) : LessonCheck{};
      console.print(fmt::format("{}\t{}\t{}\t{}{}", facts(lesson.game()).id, course.title, lesson.title,
                                lesson.tasks.size(), check.columns));
      ++lessons;
      faulty += check.has_fault ? 1 : 0;
    }
  }
  if (faulty == 0) return Status::Done;
  console.say(fmt::format("faults in {} of {}", faulty, text::counted(lessons, "lesson")));
  return Status::BadInput;
}

Result<Status> list_problems(std::string games, const LessonsOptions& options, const Console& console) {
  return Collection::read(std::move(games))
      .and_then([&](Collection read) {
        return app::draft_problems(input_name(options.path),
                                   {std::make_shared<const Collection>(std::move(read))});
      })
      .map([&](const app::Draft& draft) {
        const std::vector<std::string> left_out = draft.left_out();
        for (const std::string& reason : left_out) console.say("left out: " + reason);
        const Status status = list_lessons({&draft.course, 1}, options, console);
        return left_out.empty() ? status : Status::BadInput;
      });
}

Result<Status> run_lessons(const LessonsOptions& options, const Console& console) {
  const std::string& path = options.path;
  if (path.empty()) return list_lessons(app::built_in_courses(), options, console);
  const auto in_file = [&](const Fault& fault) { return fault.within(input_name(path)); };
  if (app::is_game_file(path)) {
    return read_input(path, limits::file_bytes, options.encoding, console, decode_game_file)
        .and_then([&](std::string games) {
          return list_problems(std::move(games), options, console).map_error(in_file);
        });
  }
  const auto bytes = read_input(path, app::largest_lesson_file, options.encoding, console);
  if (!bytes) return fail(bytes.error());
  const auto course = app::read_course(*bytes);
  if (!course) return fail(in_file(course.error()));
  return list_lessons({&*course, 1}, options, console);
}

}  // namespace

void add_lessons_command(Program& program) {
  const auto [command, options] =
      program.add(run_lessons, "lessons", "List the lessons: game, course, title and number of tasks",
                  "--verify club.lessons");
  add_operand(command, "FILE", options.path,
              "A lesson file (- for standard input), or a .pdn or .pgn file of problems; without one, the "
              "built-in courses")
      ->required(false);
  add_switch(command, "--verify", options.verify,
             "Play every solution and wrong try, and add ok or the faults");
  add_number(command, "--nodes", options.nodes, "The budget of each search that checks a problem", 1'000,
             1'000'000'000);
  add_encoding(command, options.encoding);
}

}  // namespace hopscope::cli
