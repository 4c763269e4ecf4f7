// What the first release stored opens whole. The files in tests/data/released are never to be changed.
#include <array>

#include <fcntl.h>
#include <sys/stat.h>

#include "ai/puzzles/appraisal.hpp"
#include "ai/puzzles/puzzle_file.hpp"
#include "app/learn/learn.hpp"
#include "app/learn/library.hpp"
#include "app/learn/puzzles.hpp"
#include "app/learn/verify.hpp"
#include "app/table/table.hpp"
#include "rules/basics/text.hpp"
#include "tests/app/study/studying.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

std::string released_text(const std::string& name) {
  return posix::DiskFiles().read(source_path("tests/data/released/" + name), 1U << 20U).value();
}

void install_released(World& world, const std::string& folder, const std::vector<std::string>& names) {
  REQUIRE(world.files.make_folder(world.folder.path(folder)));
  for (const std::string& name : names) {
    std::string text = released_text(std::string(folder).append("/hopscope/").append(name));
    constexpr std::string_view stand_in = "@FOLDER@";
    if (const std::size_t at = text.find(stand_in); at != std::string::npos)
      text.replace(at, stand_in.size(), world.folder.path());
    make_file(world, std::string(folder).append("/").append(name), text);
  }
}

}  // namespace

TEST_CASE("the released settings come back", "[released]") {
  World world;
  install_released(world, "config", {"settings.json"});
  Session session(world);
  CHECK(session.app.preferences().get(app::settings::muted));
  CHECK(session.app.mode() == app::ModeId::Study);
  CHECK(session.app.board().game() == Game::Checkers);
  CHECK(session.app.notices().all().empty());
}

TEST_CASE("the released tables come back, run after run, and their games are kept once", "[released]") {
  World world;
  install_released(world, "data", {"table-checkers.json", "table-chesskers.json"});
  for (int run = 0; run < 2; ++run) {
    Session session(world);
    const app::Table& table = session.app.table();
    CHECK(table.level() == 3);
    CHECK(table.history().written() == "11-15 23-19 8-11 22-18");
    CHECK(table.record().tag("White") == "Hopscope, level 3");
    session.app.choose_game(Game::Chesskers);
    CHECK(table.level() == 3);
    REQUIRE(table.history().plies() == 4);
    CHECK(table.history().move(3).hops.size() == 5);
    CHECK(table.kept_games().size() == 2);
    CHECK(session.app.notices().all().empty());
    session.app.choose_game(Game::Checkers);
  }
}

TEST_CASE("the released progress in Learn comes back", "[released]") {
  World world;
  install_released(world, "data", {"learning.json"});
  Session session(world);
  const app::LearnerProgress& progress = session.app.learn().progress();
  const app::Course& checkers = app::built_in_courses().front();
  const auto moving = std::ranges::find(checkers.lessons, "Moving", &app::Lesson::title);
  REQUIRE(moving != checkers.lessons.end());
  CHECK(progress.is_done(checkers, *moving, 0));
  CHECK(progress.tasks_done(checkers, *moving) == 1);
  CHECK(progress.is_solved(app::puzzles_for(Game::Checkers).front()));
  session.app.choose_mode(app::ModeId::Learn);
  session.app.learn().choose_section(app::Section::Puzzles);
  CHECK(session.app.learn().trainer().solved() == 1);
  CHECK(session.app.learn().trainer().done().size() == 1);
}

// Progress and links name a puzzle by its id.
TEST_CASE("the released hundred puzzles of each game keep their ids and numbers", "[released]") {
  const std::string released = released_text("puzzle-ids.txt");
  std::string ids;
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    for (const ai::Puzzle& puzzle : app::puzzles_for(game).first(100)) ids += puzzle.id + " ";
  }
  CHECK(text::words(ids) == text::words(released));
}

TEST_CASE("the released unsaved work comes back in its file, which is recent", "[released]") {
  World world;
  install_released(world, "data", {"unsaved-study.json", "recent-files.json"});
  const std::string path = make_file(world, "evening.pdn", released_text("evening.pdn"));
  // The work names its file's date, which a checkout does not keep.
  const std::array<timespec, 2> dates{{{0, UTIME_OMIT}, {1'798'575'626, 515'062'953}}};
  REQUIRE(::utimensat(AT_FDCWD, path.c_str(), dates.data(), 0) == 0);

  const Studying user(world);
  const app::Document& document = user.study.document();
  CHECK(document.name() == "evening.pdn");
  CHECK(document.is_modified());
  CHECK(document.record().tag("Black") == "Åsa");
  CHECK(document.record().size() == 7);
  CHECK_THAT(tree_of(user.study),
             says("{The usual start.}") && says("23-19 {Not saved yet}") && says("8-11!"));
  CHECK(user.filing.recent_files() == std::vector{path});
}

TEST_CASE("the released game file opens with its names, comment, mark and variation", "[released]") {
  World world;
  Studying user(world);
  user.open(source_path("tests/data/released/evening.pdn"));
  CHECK(user.notices().empty());
  CHECK(user.study.document().record().tag("White") == "José");
  CHECK(user.study.document().record().size() == 7);
  CHECK_THAT(tree_of(user.study), says("{The usual start.}") && says("(1... 22-18") && says("8-11!"));
}

TEST_CASE("the released lessons and puzzles verify", "[released]") {
  const app::Course course = app::read_course(released_text("club.lessons")).value();
  CHECK(course.title == "Tuesday club");
  REQUIRE(course.lessons.size() == 1);
  CHECK(app::verify_lesson(course.lessons.front(), nullptr).empty());

  const std::vector<ai::Puzzle> puzzles = ai::read_puzzles(released_text("puzzles.tsv")).value();
  CHECK(puzzles.size() == 3);
  for (const ai::Puzzle& puzzle : puzzles) CHECK(ai::verify(puzzle, {ai::puzzle_check_nodes}));
}

}  // namespace hopscope::test
