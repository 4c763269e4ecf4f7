// Seeded random input, thrown at the whole program while its searches and loads run on real threads.
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "ai/trace/export.hpp"
#include "app/services/thread_workers.hpp"
#include "app/study/presentation.hpp"
#include "app/study/study.hpp"
#include "rules/legal_moves.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/imgui_layer/support/pixels.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/environment.hpp"

namespace hopscope::test {
namespace {

// The monkey can type any path into the file picker, so it gets no further than its own folder.
class FencedFiles final : public posix::DiskFiles {
 public:
  explicit FencedFiles(std::string folder) : folder_(std::move(folder)) {}

  Result<void> write(const std::string& path, std::string_view bytes) override {
    return inside(path).and_then([&] { return DiskFiles::write(path, bytes); });
  }
  Result<void> make_folder(const std::string& path) override {
    return inside(path).and_then([&] { return DiskFiles::make_folder(path); });
  }
  Result<void> rename(const std::string& from, const std::string& to) override {
    return inside(from).and_then([&] { return inside(to); }).and_then([&] {
      return DiskFiles::rename(from, to);
    });
  }
  Result<void> remove(const std::string& path) override {
    return inside(path).and_then([&] { return DiskFiles::remove(path); });
  }
  [[nodiscard]] Result<std::string> read(const std::string& path, std::uint64_t limit) const override {
    return inside(path).and_then([&] { return DiskFiles::read(path, limit); });
  }

 private:
  [[nodiscard]] Result<void> inside(const std::string& path) const {
    if (std::filesystem::path(path).lexically_normal().string().starts_with(folder_ + "/")) return {};
    return fail(path, "it is outside the test's folder");
  }

  std::string folder_;
};

// How much of the program the monkey has got to.
struct Roaming {
  std::set<std::pair<app::ModeId, Game>> places;
  int events_during_work = 0;
  int events_during_loads = 0;
};

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed, ui::Graphics graphics = ui::Graphics::None)
      : random_(seed),
        files_(world_.folder.path()),
        window_(size_, 1, graphics),
        workers_([this] { window_.wake(); }),
        app_({.workers = workers_,
              .files = files_,
              .speaker = world_.ear,
              .folders = world_.services().folders,
              .seed = seed}),
        shell_(app_, window_) {
    for (const auto& [name, content] : sample_files) add_file(name, content);
    std::string games;
    for (int game = 0; game < 1000; ++game) games += "[Event \"Many\"]\n1. 11-15 23-19 2. 8-11 22-17 *\n\n";
    add_file("many.pdn", games);
    add_file("search.json", ai::trace_json(ai::trace_search(History(Game::Chesskers), {.nodes = 500})));
    window_.show(shell_);
  }

  void act() {
    window_.set_haste(!random_.one_in(8));
    const std::size_t roll = random_.below(100);
    if (roll < 2)
      return window_.press(ui::key_after(ui::Key::Digit1, static_cast<int>(random_.below(3))), ui::with_ctrl);
    if (roll < 3) return window_.press(ui::Key::G, ui::with_ctrl);
    if (roll < 45)
      return window_.click(some_control(),
                           random_.one_in(12) ? ui::MouseButton::Right : ui::MouseButton::Left);
    if (roll < 55) return play_on_the_board();
    if (roll < 62) return window_.click(some_point());
    if (roll < 68) return window_.drag(some_control(), some_point());
    if (roll < 72) return window_.hover(some_control());
    if (roll < 75) return window_.wheel(some_point(), random_.one_in(2) ? 3.0F : -3.0F);
    if (roll < 91) return press_some_key();
    if (roll < 93) return window_.type(random_.pick(sample_texts));
    if (roll < 94) return ImGui::SetClipboardText(std::string(random_.pick(sample_texts)).c_str());
    if (roll < 95) return window_.drop(random_.pick(paths_));
    if (roll < 96) return window_.resize(size_ = random_.pick(sample_sizes));
    window_.frame(0.5);
  }

  // Fingers come, move and go in any order, even an impossible one.
  void act_by_touch() {
    window_.device.touch = true;
    window_.set_haste(!random_.one_in(8));
    const std::size_t roll = random_.below(100);
    if (roll < 2)
      return window_.press(ui::key_after(ui::Key::Digit1, static_cast<int>(random_.below(3))), ui::with_ctrl);
    if (roll < 3) return window_.press(ui::Key::G, ui::with_ctrl);
    if (roll < 9) return window_.press(ui::Key::Escape);
    if (roll < 20) return act();
    if (roll < 60) return window_.tap(some_control());
    if (roll < 70) return window_.swipe(some_control(), some_point(), 0.05);
    if (roll < 73) return window_.hold(some_control());
    if (roll < 76) return window_.lift();
    if (roll < 79) return window_.pinch(some_control(), random_.one_in(2) ? 0.0F : 3.0F);
    if (roll < 81) return window_.resize(size_ = random_.pick(touch_sizes));
    window_.push(ui::Touch{static_cast<int>(random_.below(3)),
                           static_cast<ui::Touch::Phase>(random_.below(4)), some_point()});
    window_.settle();
  }

  static void check_targets() {
    for (const ui::Landmark& mark : ui::landmarks()) {
      if (mark.control && ui::for_touch() &&
          std::min(mark.whole.GetWidth(), mark.whole.GetHeight()) < ui::size::finger)
        FAIL(mark.name << " is too small for a finger");
    }
  }

  // No finger is left on the screen, so nothing may be pressed or hovered.
  void check_hands_off() {
    window_.set_haste(false);
    for (int finger = 0; finger < 3; ++finger) window_.push(ui::Touch{finger, ui::Touch::Phase::Cancel, {}});
    window_.tap({1, 1});
    REQUIRE_FALSE(ImGui::IsAnyMouseDown());
    REQUIRE_FALSE(ImGui::IsMousePosValid());
  }

  // Whatever has happened, the board shows a line of legal moves.
  void check() {
    roaming.places.emplace(app_.mode(), app_.board().game());
    roaming.events_during_work += workers_.busy() ? 1 : 0;
    roaming.events_during_loads += app_.study().filing().activity() ? 1 : 0;
    const app::LineLocation& focus = app_.board().cursor().shown();
    CAPTURE(focus.label);
    REQUIRE(focus.ply <= focus.line.plies());
    if (focus.has_move()) REQUIRE_FALSE(check_move(focus.before(), focus.move()));
  }

  // By chance alone the scale would seldom change.
  void zoom() {
    window_.press(ui::Key::Escape);
    window_.press(random_.one_in(2) ? ui::Key::Equals : ui::Key::Minus, ui::with_ctrl);
  }

  // A line through the middle of the board meets its squares or a dialog, whatever else it meets.
  void check_picture() {
    if (app_.presentation().is_blank()) return;
    const ui::Landmark* const board = ui::find_landmark("board");
    const float y = board != nullptr ? board->rect.GetCenter().y : size_.y / 2;
    REQUIRE(colours_in(window_.picture(), {0, y, size_.x, y + 1}).size() > 2);
  }

  Roaming roaming;

 private:
  static inline const std::array<ImVec2, 5> sample_sizes{
      {{1600, 900}, {1600, 900}, {1024, 640}, {800, 1280}, {480, 400}}};
  static inline const std::array<ImVec2, 6> touch_sizes{
      {{360, 640}, {390, 844}, {844, 390}, {820, 1180}, {1180, 820}, {360, 220}}};
  static constexpr std::array<std::string_view, 8> sample_texts{
      "11-15",
      "e4 c5",
      "%s%n##x",
      "Ελένη {",
      "B:WK14,15,22,23:BK10",
      "r3k2r/1P4p1/8/pP1pP3/8/8/6p1/R3K2R w KQkq d6",
      "8/8/8/8/8/8/8/7R b",
      huge_positions[0]};
  static constexpr std::array<std::pair<const char*, const char*>, 5> sample_files{{
      {"two.pdn",
       "[Event \"##%s\"]\n1. 11-15 {a} (1. 9-14 22-18) 22-18 2. 15x22 *\n\n[Event \"Bad\"]\n1. 11-15 1-5 "
       "*\n"},
      {"one.pgn", "[Variant \"Chesskers\"]\n1. e4 c5 2. Nxd2td3|Nxc5tc6|Nxb8tb1 *\n"},
      {"trace.json", R"({"version": 1})"},
      {"empty.pdn", ""},
      {"club.lessons",
       "hopscope lessons 1\nlesson: %s##\ntask: Jump.\nposition: B:W14:B9\ngoal: take 14\nsolution: 9x18\n"},
  }};

  void add_file(const std::string& name, std::string_view content) {
    REQUIRE(files_.write(paths_.emplace_back(world_.folder.path(name)), content));
  }

  ImVec2 some_point() {
    return {static_cast<float>(random_.below(static_cast<std::size_t>(size_.x))),
            static_cast<float>(random_.below(static_cast<std::size_t>(size_.y)))};
  }

  // Popups are drawn last, and only their controls answer while they are open.
  ImVec2 some_control() {
    std::vector<ImVec2> controls;
    for (const ui::Landmark& mark : ui::landmarks()) {
      if (mark.control && !mark.name.starts_with("Hide ")) controls.push_back(mark.rect.GetCenter());
    }
    if (controls.size() > 12 && random_.one_in(3)) controls.erase(controls.begin(), controls.end() - 12);
    return controls.empty() ? some_point() : random_.pick(controls);
  }

  void press_some_key() {
    constexpr std::array mods{ui::Mods{},    ui::Mods{},     ui::Mods{},
                              ui::with_ctrl, ui::with_shift, ui::with_ctrl_shift};
    if (random_.one_in(4)) return window_.press(random_.one_in(2) ? ui::Key::Escape : ui::Key::Enter);
    window_.press(static_cast<ui::Key>(random_.below(static_cast<std::size_t>(ui::Key::Equals) + 1)),
                  random_.pick(mods));
  }

  // Random clicks alone would seldom get far into a game.
  void play_on_the_board() {
    const Position position = app_.board().cursor().root().position();
    if (movable_pieces(position) == 0) return;
    const Move move = random_move(position, random_);
    const auto click = [&](Square square) {
      const ui::Landmark* const mark = ui::find_landmark("square " + Wording(position.game()).square(square));
      if (mark != nullptr) window_.click(mark->rect.GetCenter());
    };
    click(move.from);
    for (const Hop& hop : move.hops) click(hop.to);
    click(move.to);
  }

  Random random_;
  World world_;
  FencedFiles files_;
  std::vector<std::string> paths_;
  ImVec2 size_{1600, 900};
  ui::Driver window_;
  app::ThreadWorkers workers_;
  app::Application app_;
  ui::Shell shell_;
};

}  // namespace

TEST_CASE("random clicks, drags, keys, drops and resizes break nothing", "[monkey]") {
  const int events = number_from_environment("HOPSCOPE_MONKEY_EVENTS", 3000);
  const int seed = number_from_environment("HOPSCOPE_MONKEY_SEED", 1);
  Monkey monkey(seed);
  for (int event = 0; event < events; ++event) {
    CAPTURE(seed, event);
    monkey.act();
    monkey.check();
  }
  const Roaming& roaming = monkey.roaming;
  for (const app::ModeId mode : {app::ModeId::Play, app::ModeId::Study, app::ModeId::Learn}) {
    for (const Game game : {Game::Checkers, Game::Chesskers}) CHECK(roaming.places.contains({mode, game}));
  }
  CHECK(roaming.events_during_work > 0);
  CHECK(roaming.events_during_loads > 0);
  fmt::print("Seed {}: {} events, {} of them during background work and {} during a load or a save.\n", seed,
             events, roaming.events_during_work, roaming.events_during_loads);
}

TEST_CASE("random taps, swipes, long presses, pinches and turns of the screen break nothing",
          "[monkey][touch]") {
  const int events = number_from_environment("HOPSCOPE_MONKEY_EVENTS", 1500);
  const int seed = number_from_environment("HOPSCOPE_MONKEY_SEED", 1);
  Monkey monkey(seed);
  for (int event = 0; event < events; ++event) {
    CAPTURE(seed, event);
    monkey.act_by_touch();
    monkey.check();
    Monkey::check_targets();
    if (event % 50 == 0) monkey.check_hands_off();
  }
  CHECK(monkey.roaming.places.size() >= 4);
}

TEST_CASE("after each random event, OpenGL draws the window and refuses nothing", "[pixels][drawn-monkey]") {
  const int events = number_from_environment("HOPSCOPE_MONKEY_EVENTS", 150);
  const int seed = number_from_environment("HOPSCOPE_MONKEY_SEED", 1);
  const OpenGlDesktop desktop;
  Monkey monkey(seed, ui::Graphics::OpenGl);
  for (int event = 0; event < events; ++event) {
    CAPTURE(seed, event);
    if (event % 25 == 10) monkey.zoom();
    monkey.act();
    monkey.check();
    monkey.check_picture();
  }
}

}  // namespace hopscope::test
