// The world round an application under test: a scratch folder, jobs that run when the test says, and an ear.
#pragma once

#include <algorithm>
#include <deque>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <unistd.h>

#include "app/application.hpp"
#include "posix/disk_files.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopscope::test {

// Runs each job at once, on the test's own thread, unless it is told to hold them.
class TestWorkers final : public app::Workers {
 public:
  void run(std::function<void()> work) override {
    waiting_.push_back(std::move(work));
    if (!held_) release();
  }
  void announce() override {}
  [[nodiscard]] bool busy() const override { return !waiting_.empty(); }

  void hold() { held_ = true; }
  void release() {
    held_ = false;
    for (; !waiting_.empty(); waiting_.pop_front()) waiting_.front()();
    if (on_news) on_news();
  }

  std::function<void()> on_news;

 private:
  std::deque<std::function<void()>> waiting_;
  bool held_ = false;
};

// A real disk that can be made to fill up.
class TestFiles final : public posix::DiskFiles {
 public:
  Result<void> write(const std::string& path, std::string_view bytes) override {
    return full ? fail(path, "No space left on device") : DiskFiles::write(path, bytes);
  }

  bool full = false;
};

struct Ear final : app::Speaker {
  void play(app::Sound sound) override { heard.push_back(sound); }

  std::vector<app::Sound> heard;
};

// Several applications, one after another, can live in one world: that is a restart.
struct World {
  [[nodiscard]] app::Services services() {
    return {.workers = workers,
            .files = files,
            .speaker = *speaker,
            .folders = {folder.path("config"), folder.path("data")},
            .seed = seed,
            .launcher = launcher
                            ? ai::Launcher([this](const std::string& command) { return launcher(command); })
                            : nullptr,
            .calendar = [this] { return date; }};
  }

  ScratchFolder folder;
  TestWorkers workers;
  TestFiles files;
  Ear ear;
  app::Speaker* speaker = &ear;
  std::uint64_t seed = 1;
  app::Date date = std::chrono::sys_days(std::chrono::year(2026) / 3 / 1);
  ai::Launcher launcher = [](const std::string& /*command*/) { return fail("", "there is no such program"); };
  // The stored files, as another window would see them.
  app::Notices notices;
  app::Storage storage{files, services().folders, app::Storage::Access::ReadWrite, notices};
};

// An application with no window, and a clock that the test moves.
struct Session {
  explicit Session(World& world) : app(world.services()) { frame(); }

  void frame() {
    app.update(now);
    app.settle();
    app.preferences().save_if_changed();
  }
  void advance(double seconds) {
    for (const double end = now + seconds; now < end; frame()) now += 0.05;
  }
  void click(std::string_view square) {
    app.press(sq(square));
    app.release(sq(square));
    frame();
  }

  app::Application app;
  double now = 0;
};

inline Bitboard marked(const app::Scene& scene, app::Mark::Kind kind) {
  Bitboard squares = 0;
  for (const app::Mark& mark : scene.marks) squares |= mark.kind == kind ? bit(mark.square) : 0;
  return squares;
}

}  // namespace hopscope::test
