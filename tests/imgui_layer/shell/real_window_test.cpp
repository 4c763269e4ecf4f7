// The real program under Xvfb, played with real mouse events.
#include <filesystem>

#include <nlohmann/json.hpp>

#include "app/table/game_json.hpp"
#include "app/table/saved_table.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// Things lie where they do in the same program without a window.
class RealMouse {
 public:
  RealMouse(const Desktop& desktop, Game game)
      : desktop_(desktop), model_(world_, {.position = History(game)}, {Desktop::width, Desktop::height}) {}

  void click(const std::string& name) const { act(name, {"click", "1"}); }
  void click_squares(std::initializer_list<std::string> squares) const {
    for (const std::string& square : squares) click("square " + square);
  }
  void drag(const std::string& from, const std::string& to) const {
    act("square " + from, {"mousedown", "1"});
    act("square " + to, {"mouseup", "1"});
  }

 private:
  void act(const std::string& name, std::vector<std::string> action) const {
    const ImVec2 point = model_.window.find(name).rect.GetCenter();
    action.insert(action.begin(), {"mousemove", std::to_string(static_cast<int>(point.x)),
                                   std::to_string(static_cast<int>(point.y))});
    desktop_.xdotool(std::move(action));
  }

  const Desktop& desktop_;
  World world_;
  Program model_;
};

bool saved_table_comes_to_hold(const World& world, Game game, const std::string& part) {
  posix::DiskFiles files;
  app::Notices notices;
  app::Storage storage(files, {.data = world.folder.path("data/hopscope")}, app::Storage::Access::ReadOnly,
                       notices);
  return eventually([&] {
    return app::game_to_json(app::load_table(storage, game).game).dump(1).find(part) != std::string::npos;
  });
}

}  // namespace

TEST_CASE("with a real mouse, a checkers double jump is played and the computer replies", "[real]") {
  const Desktop desktop;
  World world;
  const Process program = desktop.hopscope(world, {"--fen", "B:W14,23,29:B1,9"});
  const RealMouse mouse(desktop, Game::Checkers);
  REQUIRE(eventually([&] { return desktop.shows_a_frame(); }));
  mouse.click_squares({"9", "18", "27"});
  CHECK(saved_table_comes_to_hold(world, Game::Checkers, "\"9x18x27 29-25\""));
}

TEST_CASE("with a real mouse, the Sicilian is refuted, and the game is there after a kill", "[real]") {
  const Desktop desktop;
  World world;
  const std::string sicilian = "e2e4 c7c5 b1d2td3|d3c5tc6|c6b8tb1";
  {
    const Process program = desktop.hopscope(world, {"--game", "chesskers"});
    const RealMouse mouse(desktop, Game::Chesskers);
    REQUIRE(eventually([&] { return desktop.shows_a_frame(); }));
    mouse.click("board");
    REQUIRE(saved_table_comes_to_hold(world, Game::Chesskers, R"("near": "person")"));
    mouse.click("Second player");
    mouse.drag("e2", "e4");
    mouse.click_squares({"c7", "c5", "b1", "d3", "c6", "b1"});
    REQUIRE(saved_table_comes_to_hold(world, Game::Chesskers, sicilian));
  }
  app::Services services = world.services();
  services.folders = {world.folder.path("config/hopscope"), world.folder.path("data/hopscope")};
  CHECK(app::Application(services).board().cursor().root().written() == sicilian);
}

TEST_CASE("a screenshot run writes its picture and nothing else", "[real]") {
  const Desktop desktop;
  World world;
  CHECK(desktop.hopscope(world, {"--moves", "11-15", "--screenshot", world.folder.path("out.png")}).wait() ==
        0);
  CHECK(world.files.read(world.folder.path("out.png"), 1U << 24U).value_or("").starts_with("\x89PNG"));
  CHECK(world.files.list(world.folder.path())->size() == 1);
}

TEST_CASE("the window's bad input has status 1 and its bad usage status 2, each with a message", "[real]") {
  const Desktop desktop;
  const World world;
  CHECK(desktop.hopscope(world, {"--fen", "B:W33:B1"}).wait() == 1);
  CHECK_THAT(desktop.log(), says("--fen") && says("33"));
  CHECK(desktop.hopscope(world, {"--mode", "dance"}).wait() == 2);
  CHECK_THAT(desktop.log(), says("--mode"));
}

TEST_CASE("with no display, or too old an OpenGL, a sentence goes to the log and to the desktop", "[real]") {
  const auto [setting, sentence] = GENERATE(table<std::string, std::string>({
      {"DISPLAY=", "There is no display"},
      {"MESA_GL_VERSION_OVERRIDE=2.1", "The window needs OpenGL 3.3"},
  }));
  const Desktop desktop;
  World world;
  const std::string notifier = world.folder.path("notify-send");
  REQUIRE(world.files.write(notifier, "#!/bin/sh\necho \"Notified: $2: $3\"\n"));
  std::filesystem::permissions(notifier, std::filesystem::perms::owner_all);

  CHECK(desktop.hopscope(world, {}, {setting, "PATH=" + world.folder.path()}).wait() == 1);
  CHECK_THAT(desktop.log(), says("hopscope: " + sentence));
  const std::string notified = "Notified: Hopscope cannot start: " + sentence;
  CHECK(eventually([&] { return desktop.log().find(notified) != std::string::npos; }));
}

}  // namespace hopscope::test
