// A tour of every screen by touch. With HOPSCOPE_TOUR_PICTURES naming a folder, it saves a picture of each.
#include <cstdlib>
#include <regex>

#include <fmt/core.h>

#include "app/debugger/debugger.hpp"
#include "imgui_layer/widgets/item.hpp"
#include "rules/notation.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/imgui_layer/touch/handheld.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {
namespace {

// NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment
const char* const picture_folder = std::getenv("HOPSCOPE_TOUR_PICTURES");

struct Screen {
  ImVec2 size;
  ui::Insets insets;  // in pixels, unlike the size
  float ratio = 1;
};

Screen each_screen() {
  return GENERATE(Screen{small_phone}, Screen{phone, {.top = 94, .bottom = 68}, 2},
                  Screen{phone_on_its_side, {.left = 47, .right = 47, .bottom = 21}},
                  Screen{{640, 360}, {}, 1.3F}, Screen{tablet, {.top = 24, .bottom = 20}},
                  Screen{{1366, 1024}});
}

class Tour {
 public:
  Tour(std::string name, const ui::Launch& request, const Screen& screen)
      : name_(fmt::format("{}x{}-{}", screen.size.x, screen.size.y, name)),
        desktop_(picture_folder != nullptr ? std::make_unique<OpenGlDesktop>() : nullptr),
        device_(request, screen.size, screen.insets, desktop_ ? ui::Graphics::OpenGl : ui::Graphics::None) {
    window_.set_scale(screen.ratio);
    window_.resize(screen.size * screen.ratio);
  }

  // Taps each in turn, and checks what that leaves on the screen.
  void visit(std::initializer_list<std::string> names) {
    for (const std::string& name : names) {
      reach(name);
      window_.tap(name);
    }
    check(names.size() == 0 ? "start" : *(names.end() - 1));
  }

  void visit_panel(std::string_view id, const std::string& title) {
    device_.program.shell.reveal(id);
    window_.settle();
    REQUIRE(window_.shows(title + " panel"));
    check(title);
  }

  void visit_popup(std::initializer_list<std::string> names) {
    visit(names);
    REQUIRE(ui::popup_open());
    while (ui::popup_open()) window_.press(ui::Key::Escape);
  }

  // Through the tabs, or through the list that stands for them.
  void visit_view(const std::string& list, const std::string& name) {
    reach_top();
    ui::find_landmark(list) != nullptr ? visit({list, name}) : visit({name});
  }

  void fill(const char* field, std::string_view text) {
    window_.tap(field);
    window_.press(ui::Key::A, ui::with_ctrl);
    window_.type(text);
  }

  std::string engines_choice() {
    const ai::Trace& trace = *device_.program.app.debugger().trace();
    return write_move(trace.history().position(), trace.result().move.value());
  }

  void show_board() {
    device_.program.shell.show_board();
    window_.settle();
  }

  void drop(const char* name, std::string_view content) {
    const std::string path = device_.world.folder.path(name);
    REQUIRE(device_.world.files.write(path, content));
    window_.drop(path);
  }

 private:
  void scroll(float distance) {
    const auto marks = ui::landmarks();
    const auto panel =
        std::ranges::find_if(marks, [](const auto& mark) { return mark.name.ends_with(" panel"); });
    const ImVec2 from = ui::popup_open()       ? GImGui->OpenPopupStack.back().Window->Rect().GetCenter()
                        : panel != marks.end() ? panel->rect.Min + ImVec2{5, 5}
                                               : ImVec2{};
    window_.swipe(from, from - ui::px(0, distance), 0.03, 0.2);
  }

  void reach_top() { scroll(-1000); }

  void reach(const std::string& name) {
    for (int swipes = 0; swipes < 30 && ui::find_landmark(name) == nullptr; ++swipes) scroll(60);
  }

  void check(const std::string& place) {
    window_.advance(1);
    const std::string picture = fmt::format("{}-{:02}-{}", name_, stops_++, place);
    if (desktop_)
      REQUIRE(ui::write_png(window_.picture(), fmt::format("{}/{}.png", picture_folder, picture)));
    static const std::regex for_a_desktop(
        R"([Cc]lick|[Hh]over|[Mm]ouse|[Pp]oint at|Ctrl|Shift|Escape|Enter\b|\bF\d|\(\w\)$)");
    std::string faults;
    for (const ui::Landmark& mark : ui::landmarks()) {
      const ImVec2 size = mark.whole.GetSize();
      if (mark.control && std::min(size.x, size.y) < ui::size::finger * ui::ui_scale())
        faults += fmt::format("\"{}\" is only {} by {}\n", mark.name, size.x, size.y);
      // Lists scroll up and down, but nothing scrolls sideways.
      if (mark.rect.GetWidth() < size.x - 1) faults += fmt::format("\"{}\" is cut off\n", mark.name);
      if (!ui::safe_area().Contains(mark.rect))
        faults += fmt::format("\"{}\" leaves the safe area\n", mark.name);
      // The manual tells of every platform.
      if (place != "Manual" && std::regex_search(mark.name, for_a_desktop))
        faults += fmt::format("\"{}\" is for a desktop\n", mark.name);
    }
    CAPTURE(picture);
    CHECK(faults == "");  // NOLINT(readability-container-size-empty): a failure prints them
    if (window_.device.full_screen) return;
    CHECK(window_.shows("Choose the game"));
    CHECK((ui::find_landmark("Study") != nullptr || ui::find_landmark("Mode") != nullptr));
  }

  std::string name_;
  std::unique_ptr<OpenGlDesktop> desktop_;
  Handheld device_;
  ui::Driver& window_ = device_.window;
  int stops_ = 0;
};

}  // namespace

TEST_CASE("Play suits a finger on every screen", "[touch][tour]") {
  Tour tour("play", {.position = history(Game::Checkers, "11-15 23-18 9-14 18x9 5x14 22-17")}, each_screen());
  tour.visit({});
  tour.visit({"square 1", "square 19"});
  tour.visit_popup({"See the rule"});
  tour.visit_popup({"Level 3"});
  tour.visit_popup({"Choose the game"});
  tour.visit({"Hint"});
  tour.visit_panel("game", "Game");
  tour.visit_panel("draw_counters", "Draw counters");
  tour.show_board();
  tour.visit({"Resign"});
  tour.visit({"Yes, resign"});
  tour.visit({"Review"});
  tour.visit_popup({"Menu", "My games…"});
}

TEST_CASE("a first game suits a finger on every screen", "[touch][tour]") {
  Tour tour("first", {.may_welcome = true}, each_screen());
  tour.visit({});
  tour.visit({"Play checkers"});
  tour.visit({"square 11", "square 15"});
  tour.visit_panel("search", "Search tree");
}

TEST_CASE("the menus and dialogs suit a finger on every screen", "[touch][tour]") {
  Tour tour("menus", {.position = history(Game::Chesskers, "e4 c5")}, each_screen());
  tour.visit({"Second player"});
  tour.visit({"square g1", "square f3"});
  tour.visit_popup({"Menu"});
  tour.visit_popup({"Menu", "File"});
  tour.visit_popup({"Menu", "View", "Chesskers notation"});
  tour.visit_popup({"Menu", "Help", "Gestures"});
  tour.visit_popup({"Menu", "Help", "About Hopscope"});
  tour.visit_popup({"Menu", "Take back a move…"});
  tour.visit_popup({"Menu", "File", "Print a handout…"});
  tour.visit_popup({"Menu", "File", "Open lessons or problems…"});
}

TEST_CASE("Study suits a finger on every screen", "[touch][tour]") {
  Tour tour(
      "study",
      {.position = history(Game::Chesskers, "e4 c5 Nxd2td3|Nxc5tc6|Nxb8tb1"), .mode = app::ModeId::Study},
      each_screen());
  tour.visit({});
  tour.visit_panel("jump_path", "Jump path");
  tour.visit({"Unrolled"});
  tour.visit({"Torus"});
  tour.visit_panel("study.moves", "Moves");
  tour.visit({"Back a move"});
  tour.visit_panel("legal_moves", "Legal moves");
  tour.visit_popup({"Filter"});
  tour.visit_popup({"Menu", "Game details…"});
  tour.visit({"Menu", "Set up a position"});
}

TEST_CASE("the debugger suits a finger on every screen", "[touch][tour]") {
  Tour tour("search", {.position = history(Game::Checkers, "11-15 23-19"), .mode = app::ModeId::Study},
            each_screen());
  tour.visit_panel("picture", "Search picture");
  tour.visit({"A step on", "A step on", "A step on"});
  tour.visit_popup({"Picture options"});
  tour.visit_panel("search", "Search tree");
  tour.visit({"New search"});
  tour.fill("Size of the search", "20000");
  tour.visit({"Search"});
  tour.visit_view("View of the search", "Tree");
  tour.visit({"Searched " + tour.engines_choice()});
  for (const char* view : {"Chart", "Step", "Why not", "Terms", "Compare", "Analysis"})
    tour.visit_view("View of the search", view);
  tour.visit({"Analyse"});
}

TEST_CASE("a solved ending suits a finger on every screen", "[touch][tour]") {
  Tour tour("ending", {.position = history("B:WK32:BK19,K23"), .mode = app::ModeId::Study}, each_screen());
  tour.visit_panel("legal_moves", "Legal moves");
  tour.visit_panel("search", "Search tree");
  tour.visit({"Menu", "View", "Map of the ending", "square 19"});
  tour.visit_popup({"Menu", "View", "Solved endings…"});
}

TEST_CASE("a review and a retry suit a finger on every screen", "[touch][tour]") {
  Tour tour("coach", {.position = history(before_the_shot, "21-17 9-13"), .mode = app::ModeId::Study},
            each_screen());
  tour.visit({"Menu", "Review the game"});
  tour.visit({"Retry"});
  tour.visit({"Hint"});
  tour.show_board();
  tour.visit({});
}

TEST_CASE("a chain in hand, a question, a list of games and a notice suit a finger on every screen",
          "[touch][tour]") {
  Tour tour("chain", {.position = history("4k3/6P1/8/8/p7/8/p7/R3K3 w")}, each_screen());
  tour.visit({"square a1", "square a3"});
  tour.visit({"Cancel", "square g7", "square g8"});
  tour.visit({"Queen"});
  tour.drop("two.pdn",
            "[Event \"First\"]\n1. 11-15 {A common start.} (1. 9-14 22-18) 22-18 2. 15x22 *\n\n[Event "
            "\"Bad\"]\n1. 11-15 1-5 *\n");
  tour.visit({});
  tour.visit_panel("study.games", "Games");
  tour.visit_panel("study.explore", "Explore");
  tour.visit({"Pattern", "square 11"});
  tour.visit({"Position"});
  tour.visit_panel("study.moves", "Moves");
  tour.drop("broken.json", "{");
  tour.visit({});
}

TEST_CASE("making a lesson suits a finger on every screen", "[touch][tour]") {
  Tour tour("maker", {.mode = app::ModeId::Study}, each_screen());
  tour.drop("corner.pdn", "[FEN \"W:WK14,K15:BK1\"]\n{Close in.} 1. 15-10 (1. 15-19) 0-1\n");
  tour.visit({"Menu", "Make a lesson"});
  tour.visit({"Preview"});
}

TEST_CASE("a presentation and a round of guesses suit a finger on every screen", "[touch][tour]") {
  Tour tour("present", {.mode = app::ModeId::Study}, each_screen());
  tour.drop("talk.pdn",
            "1. 11-15 {The most common start, and by most accounts the strongest.} 22-18 (1... 23-19) *\n");
  tour.visit({"Menu", "View", "Present", "Go on"});
  tour.visit({"Go on"});
  tour.visit_popup({"More for presenting"});
  tour.visit({"Stop presenting", "Menu", "Guess the moves", "Guess White's moves"});
  tour.visit({"Skip"});
}

TEST_CASE("Learn suits a finger on every screen", "[touch][tour]") {
  Tour tour("learn", {.mode = app::ModeId::Learn}, each_screen());
  tour.visit({});
  tour.visit({"Hint"});
  tour.visit_popup({"Tasks"});
  tour.visit({"Choose the game", "Chesskers"});
  tour.visit_panel("learn", "Contents");
  tour.visit({"Puzzles"});
  tour.show_board();
  tour.visit({"Hint"});
  tour.visit_popup({"Menu", "My progress…"});
  tour.visit_panel("learn", "Contents");
  tour.visit({"Endings"});
  tour.show_board();
  tour.visit_popup({"Menu", "Help", "Manual"});
}

}  // namespace hopscope::test
