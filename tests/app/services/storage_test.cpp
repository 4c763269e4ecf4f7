#include <filesystem>

#include <fmt/core.h>

#include "app/learn/library.hpp"
#include "app/learn/progress.hpp"
#include "app/study/recent_files.hpp"
#include "app/table/table.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

std::string contents(const World& world, const std::string& name) {
  return world.files.read(world.folder.path(name), 1U << 20U).value_or("no such file");
}

void put(World& world, const std::string& folder, const std::string& name, const std::string& bytes) {
  REQUIRE(world.files.make_folder(world.folder.path(folder)));
  REQUIRE(world.files.write(world.folder.path(folder + "/" + name), bytes));
}

}  // namespace

TEST_CASE("settings come back after a restart, and unknown ones are kept", "[storage]") {
  World world;
  put(world, "config", "settings.json",
      R"({"version": 1, "settings": {"from.elsewhere": "kept", "look.disc_colours": 99}})");
  {
    Session session(world);
    session.app.preferences().set(app::settings::muted, true);
    session.frame();
  }
  Session restarted(world);
  CHECK(restarted.app.preferences().get(app::settings::muted));
  CHECK(restarted.app.preferences().get(app::settings::disc_colours) == DiscColours::RedAndWhite);
  CHECK_THAT(contents(world, "config/settings.json"), says("from.elsewhere"));
}

TEST_CASE("a damaged or newer file is kept aside and reported, never overwritten", "[storage]") {
  const auto [bytes, complaint] = GENERATE(table<std::string, std::string>({
      {R"({"version": 1, "level": )", "not valid JSON"},
      {"", "not valid JSON"},
      {"[1, 2]", "no format version"},
      {R"({"version": 3, "level": 5})", "a newer Hopscope wrote it"},
      {R"({"version": 1, "level": 40})", "level: 40 is not from 1 to 12"},
      {R"({"version": 1, "level": "high"})", "must be number"},
      {R"({"version": 1, "level": 5, "game": {"fen": "B:W21:B1", "moves": "1-9"}})", "game, moves, ply 1"},
  }));
  World world;
  put(world, "data", "table-checkers.json.kept", "an earlier one");
  put(world, "data", "table-checkers.json", bytes);
  Session session(world);
  session.click("11");

  const auto& notices = session.app.notices().all();
  REQUIRE(notices.size() == 1);
  CHECK_THAT(notices[0].text, says(complaint) && says("table-checkers.json.kept-2"));
  CHECK(contents(world, "data/table-checkers.json.kept-2") == bytes);
  CHECK(contents(world, "data/table-checkers.json.kept") == "an earlier one");
  CHECK(session.app.table().level() == ai::first_level);
}

TEST_CASE("a folder that cannot be written gives one notice, and play goes on", "[storage]") {
  World world;
  REQUIRE(world.files.write(world.folder.path("data"), "a file where the folder should be"));
  Session session(world);
  for (const char* square : {"11", "11", "15"}) session.click(square);
  REQUIRE(session.app.notices().all().size() == 1);
  CHECK_THAT(session.app.notices().all()[0].text, says("cannot save"));
  session.app.notices().dismiss(0);
  session.advance(3);
  CHECK(session.app.table().history().plies() == 2);
  CHECK(session.app.notices().all().empty());
}

TEST_CASE("a run that only reads writes nothing, and moves nothing", "[storage]") {
  World world;
  put(world, "config", "settings.json", "damaged");
  app::Services services = world.services();
  services.access = app::Storage::Access::ReadOnly;
  app::Application(services).table().new_game();
  CHECK(contents(world, "config/settings.json") == "damaged");
  CHECK_FALSE(std::filesystem::exists(world.folder.path("data")));
}

TEST_CASE("a write replaces the file behind a link, keeps its permissions and leaves no draft", "[storage]") {
  namespace fs = std::filesystem;
  World world;
  REQUIRE(world.files.write(world.folder.path("file"), "old"));
  fs::permissions(world.folder.path("file"), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(world.folder.path("file"), world.folder.path("link"));
  REQUIRE(world.files.write(world.folder.path("link"), "new"));
  CHECK(contents(world, "file") == "new");
  CHECK(fs::status(world.folder.path("file")).permissions() ==
        (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(world.files.list(world.folder.path())->size() == 2);
}

TEST_CASE("a file that is too large, missing or a folder is refused with its path", "[storage]") {
  World world;
  REQUIRE(world.files.write(world.folder.path("file"), "eleven byte"));
  CHECK_THAT(world.files.read(world.folder.path("file"), 10).error().message(),
             says("/file: it is larger than the limit"));
  CHECK_THAT(world.files.read(world.folder.path("none"), 10).error().message(), says("/none: No such file"));
  CHECK_THAT(world.files.write(world.folder.path(), "x").error().message(), says("not an ordinary file"));
}

TEST_CASE("the draft that a killed save left behind is used up by the next", "[storage]") {
  World world;
  put(world, "data", "game.pdn.hopscope-draft", "half of a long game");
  put(world, "data", "game.pdn", "11-15");
  CHECK(contents(world, "data/game.pdn") == "11-15");
  CHECK(world.files.list(world.folder.path("data"))->size() == 1);
}

TEST_CASE("what is learned in two windows at once adds up", "[storage]") {
  World world;
  const app::Course& course = app::built_in_courses().front();
  app::LearnerProgress in_first(world.storage);
  app::LearnerProgress in_second(world.storage);
  in_first.finish(course, course.lessons[0], 0);
  in_second.finish(course, course.lessons[1], 0);
  const app::LearnerProgress later(world.storage);
  CHECK(later.is_done(course, course.lessons[0], 0));
  CHECK(later.is_done(course, course.lessons[1], 0));
}

TEST_CASE("settings of version 1 get names for their mode, game and rule set", "[storage]") {
  const int game = GENERATE(0, 1, 2);
  World world;
  put(world, "config", "settings.json",
      fmt::format(
          R"({{"version": 1, "settings": {{"start.mode": 1.0, "start.game": {}.0, "start.club_rules": true}}}})",
          game));
  for (int run = 0; run < 2; ++run) {
    Session session(world);
    CHECK(session.app.mode() == app::ModeId::Study);
    CHECK(session.app.board().game() ==
          std::array{Game::Checkers, Game::Chesskers, Game::ChesskersClub}[game]);
    session.app.preferences().toggle(app::settings::muted);
    session.frame();
  }
  const std::string id = std::array{"checkers", "chesskers", "chesskers-club"}[game];
  CHECK_THAT(contents(world, "config/settings.json"),
             says(R"("version": 4)") && says(R"("start.mode": "study")") &&
                 says(R"("start.game": ")" + id + '"') &&
                 says(R"("start.rules.chesskers": "chesskers-club")") && !says("club_rules"));
}

TEST_CASE("each window saves only the settings that it changed", "[storage]") {
  constexpr app::Switch tidy{"test.tidy"};
  World world;
  put(world, "config", "settings.json", R"({"version": 1, "settings": {"test.tidy": true}})");
  Session first(world);
  Session second(world);
  first.app.preferences().set(app::settings::muted, true);
  first.app.preferences().reset("test.");
  first.frame();
  second.app.preferences().set(app::settings::reduced_motion, true);
  second.frame();
  CHECK_FALSE(second.app.preferences().get(app::settings::muted));

  const app::Settings later(world.storage);
  CHECK(later.get(app::settings::muted));
  CHECK(later.get(app::settings::reduced_motion));
  CHECK_FALSE(later.get(tidy));
}

TEST_CASE("what could not be saved while the disk was full goes with the next save", "[storage]") {
  World world;
  Session session(world);
  app::Settings& settings = session.app.preferences();
  settings.set(app::settings::muted, false);
  session.app.table().start_from(history(Game::Checkers, "11-15"));
  session.frame();

  world.files.full = true;
  settings.set(app::settings::muted, true);
  session.app.table().hold_computer(true);
  session.click("23");
  session.click("19");
  world.files.full = false;
  settings.set(app::settings::reduced_motion, true);
  session.app.table().sit(app::Seat::Far);
  session.frame();

  Session restarted(world);
  CHECK(restarted.app.preferences().get(app::settings::muted));
  CHECK(restarted.app.table().history().written() == "11-15 23-19");
  CHECK_FALSE(restarted.app.table().has_previous_game());
}

TEST_CASE("the files opened in two windows are all recent", "[storage]") {
  World world;
  app::Storage& storage = world.storage;
  app::RecentFiles first(storage);
  app::RecentFiles second(storage);
  first.note("/one.pdn", true);
  second.note("/two.pdn", true);
  CHECK(app::RecentFiles(storage).paths() == std::vector<std::string>{"/two.pdn", "/one.pdn"});
}

TEST_CASE("a game from another window is kept when this one plays at the same table", "[storage]") {
  World world;
  Session first(world);
  Session second(world);
  first.app.table().start_from(history(Game::Checkers, "11-15 23-19"));
  second.app.table().start_from(history(Game::Checkers, "9-13 22-18"));
  second.frame();
  second.click("10");
  second.click("15");

  Session later(world);
  CHECK(later.app.table().history().written() == "9-13 22-18 10-15");
  later.app.table().resume_previous_game();
  CHECK(later.app.table().history().written() == "11-15 23-19");
}

}  // namespace hopscope::test
