#include <array>
#include <csignal>
#include <filesystem>
#include <thread>

#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>

#include "tests/app/study/studying.hpp"

namespace hopscope::test {
namespace {

struct stat status_of(const std::string& path) {
  struct stat status{};
  REQUIRE(::stat(path.c_str(), &status) == 0);
  return status;
}

constexpr uid_t somebody_else = 12345;

}  // namespace

TEST_CASE("a save keeps the file's hard links, and leaves nothing beside it", "[saving]") {
  World world;
  const std::string path = make_file(world, "club.pdn", "the old text");
  std::filesystem::create_hard_link(path, world.folder.path("twin.pdn"));
  const std::string text = GENERATE("", "new", "a text that is longer than the old");
  make_file(world, "club.pdn", text);
  CHECK(text_of_file(world, world.folder.path("twin.pdn")) == text);
  CHECK(std::filesystem::equivalent(path, world.folder.path("twin.pdn")));
  CHECK(world.files.list(world.folder.path())->size() == 2);
}

TEST_CASE("a save keeps the file's extended attributes", "[.][attributes]") {
  World world;
  const std::string path = make_file(world, "club.pdn", "old");
  if (::setxattr(path.c_str(), "user.xdg.tags", "club", 4, 0) != 0) {
    WARN("Not run: this file system has no extended attributes.");
    return;
  }
  make_file(world, "club.pdn", "new");
  std::string tags(4, ' ');
  CHECK(::getxattr(path.c_str(), "user.xdg.tags", tags.data(), tags.size()) == 4);
  CHECK(tags == "club");
}

TEST_CASE("a save keeps the file's owner and group, whoever makes it", "[.][owner]") {
  World world;
  const std::string path = make_file(world, "club.pdn", "old");
  if (::chown(path.c_str(), somebody_else, somebody_else) != 0) {
    WARN("Not run: only root can make another's file.");
    return;
  }
  std::filesystem::permissions(world.folder.path(), std::filesystem::perms::all);
  REQUIRE(::chmod(path.c_str(), 0666) == 0);
  REQUIRE(::seteuid(GENERATE(0, somebody_else + 1)) == 0);
  const Result<void> saved = world.files.write(path, "new");
  REQUIRE(::seteuid(0) == 0);
  CHECK(saved);
  CHECK(text_of_file(world, path) == "new");
  CHECK(status_of(path).st_uid == somebody_else);
  CHECK(status_of(path).st_gid == somebody_else);
  CHECK((status_of(path).st_mode & 0777U) == 0666);
}

TEST_CASE("a save goes through links that lead to no file yet, and refuses a loop of them", "[saving]") {
  World world;
  std::filesystem::create_symlink("middle.pdn", world.folder.path("link.pdn"));
  std::filesystem::create_symlink("club.pdn", world.folder.path("middle.pdn"));
  make_file(world, "link.pdn", "new");
  CHECK(std::filesystem::is_symlink(world.folder.path("link.pdn")));
  CHECK(text_of_file(world, world.folder.path("club.pdn")) == "new");

  std::filesystem::create_symlink("loop", world.folder.path("loop"));
  CHECK_THAT(world.files.write(world.folder.path("loop"), "new").error().message(), says("/loop: Too many"));
}

TEST_CASE("a linked file is whole after a kill during a save, and has its links after the next", "[saving]") {
  World world;
  const std::array texts{std::string(900'000, 'a'), std::string(700'000, 'b')};
  const std::string path = make_file(world, "club.pdn", texts[0]);
  std::filesystem::create_hard_link(path, world.folder.path("twin.pdn"));
  Random random(1);
  for (int kill = 0; kill < 30; ++kill) {
    const pid_t child = ::fork();
    REQUIRE(child >= 0);
    if (child == 0) {
      for (std::size_t save = 0; world.files.write(path, texts[save % 2]);) ++save;
      ::_exit(1);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
    ::kill(child, SIGKILL);
    int status = 0;
    ::waitpid(child, &status, 0);
    CHECK(WIFSIGNALED(status));
    CHECK(std::ranges::count(texts, text_of_file(world, path)) == 1);
  }
  make_file(world, "club.pdn", "last");
  CHECK(text_of_file(world, world.folder.path("twin.pdn")) == "last");
  CHECK(world.files.list(world.folder.path())->size() == 2);
}

TEST_CASE("two programs that save one linked file at once leave it whole and linked", "[saving]") {
  World world;
  const std::string path = make_file(world, "club.pdn", "old");
  std::filesystem::create_hard_link(path, world.folder.path("twin.pdn"));
  const std::array<std::string, 2> texts{"a short text", "a text that is longer"};
  std::array<int, 2> saves{};
  const auto save_often = [&](std::size_t who) {
    for (int i = 0; i < 50; ++i) saves[who] += world.files.write(path, texts[who]) ? 1 : 0;
  };
  std::thread other(save_often, 1);
  save_often(0);
  other.join();
  CHECK(saves == std::array{50, 50});
  CHECK(std::ranges::count(texts, text_of_file(world, path)) == 1);
  CHECK(std::filesystem::equivalent(path, world.folder.path("twin.pdn")));
}

TEST_CASE("the folders of stored data are made for their owner alone", "[saving]") {
  World world;
  app::Notices notices;
  app::Storage storage(world.files, {.data = world.folder.path(".local/share/hopscope")},
                       app::Storage::Access::ReadWrite, notices);
  storage.claim({.name = "games/one.json"});
  for (const char* folder :
       {".local", ".local/share", ".local/share/hopscope", ".local/share/hopscope/games"})
    CHECK((status_of(world.folder.path(folder)).st_mode & 0777U) == 0700);
}

}  // namespace hopscope::test
