// Links and backups, from one window to another that shares nothing with it.
#include "app/learn/learn.hpp"
#include "app/learn/library.hpp"
#include "app/sharing/link.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

constexpr std::string_view club_site = "https://club.example/hopscope/";

std::string copied_fragment(Program& program) {
  program.window.device.site_address = club_site;
  program.window.press(ui::Key::L, ui::with_ctrl);
  REQUIRE(program.window.clipboard().starts_with(std::string(club_site) + '#'));
  return program.window.clipboard().substr(club_site.size() + 1);
}

void follow(Program& program, std::string fragment) {
  program.window.push(ui::OpenedLink{std::move(fragment)});
  program.window.settle();
}

// Only one window can be open at a time, so the sender's has closed when this returns.
template <class Prepare>
std::string link_made_by(const ui::Launch& launch, Prepare prepare) {
  World world;
  Program sender(world, launch);
  prepare(sender);
  sender.window.settle();
  return copied_fragment(sender);
}

}  // namespace

TEST_CASE("a link mirrors the flags", "[links]") {
  World world;
  Program program(world);
  follow(program, "game=chesskers-club&moves=e4+c5%20Nf3&mode=study");
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK(program.app.board().game() == Game::ChesskersClub);
  CHECK(program.moves() == "e2e4 c7c5 g1f3");
  follow(program, "fen=W:W32:B1");
  CHECK(program.app.mode() == app::ModeId::Play);
  CHECK(program.app.table().history().position().fen() == "W:W32:B1");
}

TEST_CASE("a link shares an annotated game at a hop", "[links]") {
  const std::string comment = "50% & more: <b>#1</b> + “ő” 👍 {}";
  const History line = history(Game::Chesskers, "e4 c5 Nxd2td3|Nxc5tc6|Nxb8tb1");
  const std::string fragment =
      link_made_by({.position = line, .mode = app::ModeId::Study}, [&](Program& sender) {
        sender.app.study().set_comment(&Annotation::after, comment);
        sender.app.board().cursor().step_to(3, 2);
      });
  World world;
  Program receiver(world);
  follow(receiver, fragment);
  const app::Document& document = receiver.app.study().document();
  CHECK(document.history() == line);
  CHECK(document.record().annotation(document.node()).after == std::vector<Comment>{{comment}});
  CHECK(receiver.app.board().cursor().selected().hop == 2);

  follow(receiver, fragment.substr(0, fragment.find("more")));
  CHECK(receiver.window.shows("cut short"));
}

TEST_CASE("a link shares a lesson's task or a puzzle", "[links]") {
  const app::Bookmark task{&app::built_in_courses()[1], 2, 1};
  const ai::Puzzle& puzzle = app::puzzles_for(Game::Chesskers)[5];
  const ui::Launch learning{.mode = app::ModeId::Learn};
  const std::string to_task = link_made_by(learning, [&](Program& sender) { sender.app.learn().open(task); });
  const std::string to_puzzle =
      link_made_by(learning, [&](Program& sender) { sender.app.learn().open(puzzle); });
  World world;
  Program receiver(world);
  follow(receiver, to_task);
  CHECK(receiver.app.learn().bookmark() == task);
  follow(receiver, to_puzzle);
  CHECK(receiver.app.learn().practice().task().puzzle == &puzzle);
}

TEST_CASE("a link displaces neither a game in progress nor unsaved study", "[links]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  follow(program, "moves=9-13&mode=play");
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK(program.moves() == "9-13");
  CHECK(program.app.table().history().written() == "11-15 23-19");

  program.click_squares({"22", "18"});
  follow(program, "moves=10-14&mode=study");
  CHECK(program.moves() == "9-13 22-18");
  program.window.click("Discard");
  CHECK(program.moves() == "10-14");
}

TEST_CASE("a damaged or oversized link gets a plain message, and changes nothing", "[links]") {
  const auto [fragment, message] = GENERATE(table<std::string, std::string>({
      {"moves=11-15+11-15", "ply 2"},
      {"fen=%s%n", "% sign"},
      {"moves=%FF", "not text"},
      {"mode=%25s%23%23", "\"%s##\" is not play"},
      {"v=2&moves=11-15", "newer Hopscope"},
      {"moves=11-15&hop=7", "no such hop"},
      {"lesson=none", "none called"},
      {"moves=11-15&moves=9-13", "given twice"},
      {"chapter-3", "names nothing"},
      {"moves=" + std::string(app::longest_link, '+'), "limit of 64 KiB"},
  }));
  World world;
  Program program(world, {.position = history(Game::Checkers, "9-14"), .mode = app::ModeId::Study});
  follow(program, fragment);
  CHECK(program.window.shows(message));
  CHECK(program.moves() == "9-14");
}

TEST_CASE("the desktop asks once for the site that its links lead to", "[links]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  program.window.press(ui::Key::L, ui::with_ctrl);
  program.window.type(club_site);
  program.window.press(ui::Key::Enter);
  CHECK(program.window.clipboard() ==
        std::string(club_site) + "#v=1&game=checkers&moves=11-15+23-19&mode=play");
}

TEST_CASE("a backup carries everything to another device, and takes nothing away there", "[backup]") {
  World other_device;
  const std::string path = other_device.folder.path("all.hopscope");
  const app::Course& course = app::built_in_courses().front();
  {
    app::LearnerProgress(other_device.storage).finish(course, course.lessons[0], 0);
    Program program(other_device, {.position = history(Game::Chesskers, "e4 c5")});
    program.app.play_from(history(Game::Checkers, "11-15 23-19"));
    program.app.preferences().set(app::settings::muted, true);
    program.app.open_in_study(Record(history(Game::Checkers, "9-13")));
    program.app.study().set_comment(&Annotation::after, "not saved");
    REQUIRE(other_device.files.write(path, program.app.write_backup().value()));
  }
  World desktop;
  app::LearnerProgress(desktop.storage).finish(course, course.lessons[1], 0);
  {
    Program program(desktop, {.position = history(Game::Checkers, "10-14 22-18")});
    program.window.drop(path);
    CHECK(program.window.shows("not saved"));
    CHECK(program.app.study().document().is_modified());
    program.window.drop(path);
  }
  Program restarted(desktop);
  CHECK(restarted.app.table().kept_games().size() == 3);
  CHECK(restarted.app.table().game_of(Game::Checkers).history.written() == "10-14 22-18");
  CHECK(restarted.app.table().game_of(Game::Chesskers).history.written() == "e2e4 c7c5");
  CHECK(restarted.app.preferences().get(app::settings::muted));
  for (const int lesson : {0, 1})
    CHECK(restarted.app.learn().progress().is_done(course, course.lessons[lesson], 0));

  REQUIRE(other_device.files.write(path, R"({"format": "hopscope-data", "version": 2})"));
  restarted.window.drop(path);
  CHECK(restarted.window.shows("a newer Hopscope wrote it"));
}

}  // namespace hopscope::test
