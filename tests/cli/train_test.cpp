#include "tests/app/support/world.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

Printed train_in(const std::string& folder, const std::string& rounds, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"train", folder, "--rounds", rounds, "--games", "6", "--nodes", "20"});
  return run_cli(more);
}

std::string bytes_of(const std::string& path) { return posix::DiskFiles().read(path, 1U << 24U).value(); }

std::string copy_of_released_training(const ScratchFolder& folder) {
  std::filesystem::copy(source_path("tests/data/released/training"), folder.path("training"));
  return folder.path("training");
}

}  // namespace

TEST_CASE("a training gives the same weights in one go, resumed, and on more boards", "[train]") {
  World world;
  const std::string game = GENERATE("checkers", "chesskers");
  const auto weights_in = [&](const std::string& folder) {
    return world.files.read(world.folder.path(folder + "/round-02.weights"), 1U << 24U).value();
  };
  const Printed whole = train_in(world.folder.path("whole"), "2", {"--game", game});
  REQUIRE(whole.status == 0);

  train_in(world.folder.path("parts"), "1", {"--game", game});
  const Printed resumed = train_in(world.folder.path("parts"), "2", {"--game", game, "--jobs", "3"});
  CHECK_THAT(resumed.out, !says("round 1:") && says("round 2:"));
  CHECK(weights_in("parts") == weights_in("whole"));

  train_in(world.folder.path("other"), "2", {"--game", game, "--seed", "1"});
  CHECK(weights_in("other") != weights_in("whole"));

  const std::string player = "depth=1,weights=" + whole.lines().back();
  CHECK(run_cli({"match", player, "depth=1,weights=material", "--game", game, "--games", "2"}).status == 0);
}

TEST_CASE("a training that finds a damaged file, or another game's, names it and stops", "[train]") {
  World world;
  const std::string folder = world.folder.path("training");
  REQUIRE(train_in(folder, "1").status == 0);
  CHECK_THAT(train_in(folder, "2", {"--game", "chesskers"}).err,
             says("round-01.weights, line 2: they are for"));

  REQUIRE(world.files.write(folder + "/round-01-001.games", "hopscope-games 1 checkers\nrubbish"));
  const Printed printed = train_in(folder, "2");
  CHECK(printed.status == 1);
  CHECK_THAT(printed.err, says("round-01-001.games: it is damaged"));
}

TEST_CASE("weights that were made with other flags are not passed off as those asked for", "[train]") {
  const ScratchFolder folder;
  REQUIRE(train_in(folder.path(), "1").status == 0);
  const std::string weights = bytes_of(folder.path("round-01.weights"));
  const auto [flag, value, was] = GENERATE(table<std::string, std::string, std::string>(
      {{"--seed", "1", "seed 0"}, {"--passes", "1", "passes 3"}, {"--width", "128", "width 64"}}));
  const Printed printed = train_in(folder.path(), "1", {flag, value});
  CHECK(printed.status == 1);
  CHECK_THAT(printed.err, says("round-01.weights: it was made with " + was + ";"));

  CHECK(train_in(folder.path(), "2", {flag, value}).status == 0);
  CHECK(train_in(folder.path(), "2", {flag, value}).status == 0);
  CHECK(train_in(folder.path(), "1").status == 0);
  CHECK(bytes_of(folder.path("round-01.weights")) == weights);
}

TEST_CASE("a round that was interrupted is played afresh if the flags for its games change", "[train]") {
  const ScratchFolder folder;
  train_in(folder.path("changed"), "1");
  std::filesystem::remove(folder.path("changed/round-01.weights"));
  train_in(folder.path("changed"), "1", {"--seed", "1"});
  train_in(folder.path("fresh"), "1", {"--seed", "1"});
  CHECK(bytes_of(folder.path("changed/round-01.weights")) == bytes_of(folder.path("fresh/round-01.weights")));
}

TEST_CASE("a file that is deleted is made again as it was, whatever the flags are now", "[train]") {
  const ScratchFolder folder;
  train_in(folder.path(), "2");
  const std::string path =
      folder.path(GENERATE("round-01-001.games", "round-02-001.games", "round-01.weights"));
  const std::string bytes = bytes_of(path);
  std::filesystem::remove(path);
  CHECK(train_in(folder.path(), "3", {"--seed", "1"}).status == 0);
  CHECK((bytes_of(path) == bytes));
}

TEST_CASE("a recipe of version 1 is one of one stage and no tables", "[train]") {
  World world;
  REQUIRE(train_in(world.folder.path(), "1").status == 0);
  REQUIRE(world.files.write(
      world.folder.path("round-01.recipe"),
      "hopscope-recipe 1 checkers\nseed 0\ngames 6\nnodes 20\nmemory 4\npasses 3\nwidth 64\n"));
  CHECK(train_in(world.folder.path(), "1", {"--memory", "4"}).status == 0);
  CHECK_THAT(train_in(world.folder.path(), "1", {"--memory", "4", "--stages", "2", "--tables", "2"}).err,
             says("stages 1 and tables 0"));
}

TEST_CASE("a damaged recipe is named with its line", "[train]") {
  World world;
  REQUIRE(world.files.write(world.folder.path("round-01.recipe"),
                            "hopscope-recipe 1 checkers\nseed 0\ngames 0\n"));
  CHECK_THAT(train_in(world.folder.path(), "1").err, says("round-01.recipe, line 3: "));
}

TEST_CASE("the released training plays, and is resumed", "[train]") {
  const ScratchFolder scratch;
  const std::string folder = copy_of_released_training(scratch);
  const auto train = [&](const std::string& rounds, const std::string& games, const std::string& nodes) {
    return run_cli(
        {"train", folder, "--rounds", rounds, "--games", games, "--nodes", nodes, "--width", "64"});
  };
  CHECK(run_cli({"match", "depth=1,weights=" + folder + "/round-01.weights", "depth=1", "--games", "2"})
            .status == 0);
  const Printed as_it_was = train("1", "40", "50");
  CHECK(as_it_was.status == 0);
  CHECK_THAT(as_it_was.err, says("no record of the flags"));
  CHECK(train("1", "41", "50").status == 1);

  CHECK_THAT(train("2", "40", "50").out, !says("round 1:") && says("round 2: 78 games"));
  for (const std::string name : {"/round-01-001.games", "/round-01.weights"})
    CHECK((bytes_of(folder + name) == bytes_of(source_path("tests/data/released/training") + name)));
}

}  // namespace hopscope::test
