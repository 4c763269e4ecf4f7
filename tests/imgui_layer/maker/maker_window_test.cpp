// A coach makes a lesson in Study, and a pupil opens it, or a file of problems.
#include "app/learn/learn.hpp"
#include "app/study/study.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

constexpr std::string_view club_problems =
    "[Event \"Corner\"]\n[FEN \"W:WK14,K15:BK1\"]\n{Black is cornered. [%cal G1510]} 1. 15-10 {Closer.} (1. "
    "15-19) 0-1\n\n"
    "[Event \"A game\"]\n1. 11-15 *\n\n[Event \"Second\"]\n[FEN \"B:WK14,K15:BK1\"]\n0-1\n";

std::string club_file(World& world) {
  REQUIRE(world.files.write(world.folder.path("club.pdn"), club_problems));
  return world.folder.path("club.pdn");
}

void choose_from_game_menu(Program& program, const char* item) {
  program.window.click("Game");
  program.window.click(item);
}

void solve_the_corner(Program& pupil) {
  CHECK(pupil.window.shows("Black is cornered."));
  pupil.click_squares({"15", "10"});
  pupil.window.advance(2);
  CHECK(pupil.window.shows("Closer."));
}

TEST_CASE("a lesson is checked, previewed, saved and sent, and the study stays as it was", "[maker]") {
  std::string link;
  {
    World world;
    Program coach(world, {.file = club_file(world)});
    ui::Driver& window = coach.window;
    window.device.site_address = "https://club.example/";
    choose_from_game_menu(coach, "Make a lesson");
    window.click("Lesson title");
    window.type("Week 1");
    CHECK(window.shows("Proved: sound wrong try"));
    window.click("warning 2");
    CHECK(coach.moves() == "15-19");
    coach.app.study().set_comment(&Annotation::after, "Unsaved.");

    window.click("Preview");
    window.click("Hint");
    CHECK(std::ranges::count(coach.app.scene().arcs, app::Arc::Kind::Drawn, &app::Arc::kind) == 1);
    solve_the_corner(coach);
    CHECK(coach.app.learn().progress().lessons_done(*coach.app.learn().bookmark()->course) == 0);
    window.click("Back to Study");
    CHECK(coach.moves() == "15-19");
    CHECK(coach.app.study().document().is_modified());

    window.click("Save…");
    window.type(world.folder.path("week.lessons"));
    window.press(ui::Key::Enter);
    const auto saved = app::read_course(world.files.read(world.folder.path("week.lessons"), 9999).value());
    CHECK(saved.value().lessons.front().tasks.front().wrong_tries.front().because == "Unsaved.");
    window.click("Copy its link");
    link = window.clipboard().substr(window.clipboard().find('#') + 1);
  }
  World phone;
  {
    Program pupil(phone, {}, {390, 844});
    pupil.window.push(ui::OpenedLink{link.substr(0, link.size() - 30)});
    pupil.window.settle();
    CHECK(pupil.window.shows("cut short"));
    pupil.window.push(ui::OpenedLink{link});
    pupil.window.settle();
    CHECK(pupil.window.shows("Week 1"));
  }
  Program reloaded(phone, {}, {390, 844});
  solve_the_corner(reloaded);
}

TEST_CASE("a file of problems opens as a set, which goes on where it was left", "[maker]") {
  World world;
  {
    Program pupil(world, {.file = club_file(world), .mode = app::ModeId::Learn});
    CHECK(pupil.window.shows("0 of 2"));
    solve_the_corner(pupil);
  }
  Program pupil(world, {.file = club_file(world)});
  choose_from_game_menu(pupil, "Solve the file's problems");
  pupil.window.advance(2);
  CHECK(pupil.window.shows("1 of 2"));
  CHECK(pupil.app.learn().history().plies() == 1);
  CHECK(pupil.window.shows("White to move. Goal: win the game."));
}

TEST_CASE("a hand-out's link sets its problem", "[maker]") {
  World world;
  Program pupil(world);
  pupil.window.push(ui::OpenedLink{"v=1&solve=second&fen=W:WK14,K15:BK1&answer=15-10&mode=learn"});
  pupil.window.settle();
  CHECK(pupil.window.shows("White to play and win."));
  pupil.click_squares({"15", "10"});
  pupil.window.advance(2);
  CHECK(pupil.window.shows("Well done."));
}

}  // namespace
}  // namespace hopscope::test
