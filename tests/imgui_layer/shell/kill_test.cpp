// The whole program, killed at random moments while it plays, studies, learns and saves.
#include <array>
#include <csignal>
#include <cstdio>
#include <thread>

#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "app/debugger/analysis.hpp"
#include "app/learn/learn.hpp"
#include "app/services/thread_workers.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "rules/legal_moves.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/environment.hpp"

namespace hopscope::test {
namespace {

// What a person has done so far. The victim only ever adds to it.
struct Doings {
  std::string table;
  std::string study;
  int setting = 0;
  std::size_t tasks = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Doings, table, study, setting, tasks)

constexpr const app::Ranged<int>& rising_setting = app::Analysis::most_nodes;

Doings doings_in(app::Application& app) {
  const Record& record = app.study().document().record();
  Doings doings{app.table().history().written(), record.history(record.end_of_line()).written(),
                app.preferences().get(rising_setting)};
  for (const app::Course* course : app.learn().courses()) {
    for (const app::Lesson& lesson : course->lessons)
      doings.tasks += app.learn().progress().tasks_done(*course, lesson);
  }
  return doings;
}

// As a person would after a restart: the file, unless unsaved work has come back.
void reopen_study(app::Application& app, const std::string& path) {
  if (!app.study().document().is_modified() && app.files().stamp(path)) app.study().filing().open(path);
}

// Runs in a process of its own, and reports each frame as it would be shown.
class Victim final : private ui::Client {
 public:
  Victim(World& world, Game game, std::uint64_t seed, int report)
      : random_(seed),
        path_(world.folder.path("study.pdn")),
        workers_([this] { window_.wake(); }),
        app_({.workers = workers_,
              .files = world.files,
              .speaker = world.ear,
              .folders = world.services().folders}),
        shell_(app_, window_) {
    ui::launch(shell_, {.game = game, .mode = app::ModeId::Play});
    app_.table().sit(app::Seat::Near);
    reopen_study(app_, path_);
    window_.show(*this);
    window_.wait_until([&] { return !app_.study().filing().activity(); });
    report_ = report;
  }

  void act() {
    const std::size_t roll = random_.below(10);
    if (roll < 3) {
      move_in(app::ModeId::Play);
    } else if (roll < 6) {
      move_in(app::ModeId::Study);
    } else if (roll < 7) {
      if (app_.study().document().is_modified()) app_.study().filing().save_as(path_);
    } else if (roll < 8) {
      app_.preferences().set(rising_setting, app_.preferences().get(rising_setting) + 1);
    } else {
      take_a_lesson();
    }
    window_.frame();
  }

 private:
  void draw(const ui::Frame& frame) override {
    shell_.draw(frame);
    if (report_ >= 0) ::dprintf(report_, "%s\n", nlohmann::json(doings_in(app_)).dump().c_str());
  }

  // Frames a quarter of a second apart get through the animations and the pauses.
  void watch() {
    for (int frames = 0; frames < 6; ++frames) window_.frame(0.25);
  }

  void move_in(app::ModeId mode) {
    app_.choose_mode(mode);
    app_.study().go_to(app_.study().document().record().end_of_line());
    window_.frame();
    const History& history = app_.board().cursor().root();
    if (!history.outcome()) app_.entry().play(random_move(history.position(), random_));
    if (mode == app::ModeId::Play) watch();
  }

  void take_a_lesson() {
    app_.choose_mode(app::ModeId::Learn);
    window_.frame();
    const app::Practice& practice = app_.learn().practice();
    if (practice.is_free() || practice.phase() == app::Practice::Phase::Solved) {
      app_.learn().next();
    } else if (practice.may_move()) {
      app_.entry().play(app::way_on(practice.task(), practice.attempt()).value());
    }
    watch();
  }

  Random random_;
  std::string path_;
  int report_ = -1;
  ui::Driver window_{{1024, 640}};
  app::ThreadWorkers workers_;
  app::Application app_;
  ui::Shell shell_;
};

// Returns what the last frame before the kill showed.
Doings run_and_kill(World& world, Game game, Random& random) {
  const std::uint64_t seed = random.next();
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const pid_t child = ::fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    try {
      ::close(ends[0]);
      for (Victim victim(world, game, seed, ends[1]);;) victim.act();
    } catch (...) {
      ::_exit(1);
    }
  }
  ::close(ends[1]);

  std::string last_line;
  std::string line;
  std::size_t frames_left = 1 + random.below(120);
  for (char letter = 0; ::read(ends[0], &letter, 1) == 1;) {
    line += letter;
    if (letter != '\n') continue;
    last_line = std::exchange(line, {});
    if (--frames_left != 0) continue;
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(5000)));
    ::kill(child, SIGKILL);
  }
  ::close(ends[0]);
  int status = 0;
  ::waitpid(child, &status, 0);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  return nlohmann::json::parse(last_line);
}

Doings doings_after_restart(World& world, Game game) {
  app::Services services = world.services();
  services.access = app::Storage::Access::ReadOnly;
  app::Application app(services);
  reopen_study(app, world.folder.path("study.pdn"));
  app.choose_mode(app::ModeId::Play);
  app.choose_game(game);
  app.table().hold_computer(true);
  app.update(0);
  for (const app::Notice& notice : app.notices().all()) CHECK_THAT(notice.text, says("has been recovered"));
  return doings_in(app);
}

}  // namespace

TEST_CASE("whatever the last frame showed is there after a kill", "[kills]") {
  constexpr int kills_in_a_world = 10;
  const int kills = number_from_environment("HOPSCOPE_KILLS", 2 * kills_in_a_world);
  Random random(1);
  for (int round = 0; round * kills_in_a_world < kills; ++round) {
    World world;
    const Game game = all_games[round % all_games.size()];
    Doings kept;
    for (int kill = 0; kill < kills_in_a_world; ++kill) {
      CAPTURE(round, kill);
      const Doings shown = run_and_kill(world, game, random);
      kept = doings_after_restart(world, game);
      CHECK(kept.table.substr(0, shown.table.size()) == shown.table);
      CHECK(kept.study.substr(0, shown.study.size()) == shown.study);
      CHECK(kept.setting >= shown.setting);
      CHECK(kept.tasks >= shown.tasks);
    }
    CHECK((!kept.table.empty() && !kept.study.empty() && kept.setting > rising_setting.initial &&
           kept.tasks > 0));
  }
}

}  // namespace hopscope::test
