#include "imgui_layer/widgets/kit.hpp"

#include <array>
#include <string>
#include <vector>

#include "imgui_layer/widgets/button_row.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {

TEST_CASE("labels that differ only before ### are different buttons", "[widgets]") {
  std::string pressed;
  Driver driver;
  Sketch sketch([&] {
    for (const char* label : {"a###x", "%n###x"})
      if (button(label)) pressed += label;
    if (button("Off", {.enabled = false})) pressed += "Off";
  });
  driver.show(sketch);
  driver.click("%n###x");
  driver.click("Off");
  CHECK(pressed == "%n###x");
  CHECK_FALSE(driver.find("Off").enabled);
}

TEST_CASE("each kind of choice changes its value by the pointer", "[widgets]") {
  constexpr std::array<std::string_view, 3> sorts{"By piece", "By gain", "By length"};
  int mode = 0;
  int sort = 0;
  int level = 1;
  std::array<bool, 3> on{};
  Driver driver;
  Sketch sketch([&] {
    segmented({"Play", "Study", "Learn"}, mode);
    combo("Sort", sorts, sort);
    slider("Level", level, 1, 12);
    toggle("Sound", on[0]);
    checkbox("Threats", on[1]);
    chip("Wraps", on[2]);
  });
  driver.show(sketch);
  for (const char* name : {"Learn", "Sort", "By gain", "Sound", "Threats", "Wraps"}) driver.click(name);
  driver.drag("Level", {1000, 0});
  CHECK(mode == 2);
  CHECK(sort == 1);
  CHECK(level == 12);
  CHECK(on == std::array{true, true, true});
  CHECK(driver.find("Learn").selected);
}

TEST_CASE("a flow wraps its items when the window is narrow", "[widgets]") {
  Driver driver({400, 300});
  Sketch sketch([] {
    const Flow flow;
    for (const char* label : {"One", "Two", "Three"}) button(label, {.width = 100});
  });
  driver.show(sketch);
  CHECK(driver.find("Three").rect.Min.y == driver.find("One").rect.Min.y);
  driver.resize({280, 300});
  CHECK(driver.find("Two").rect.Min.y == driver.find("One").rect.Min.y);
  CHECK(driver.find("Three").rect.Min.x == driver.find("One").rect.Min.x);
}

TEST_CASE("an elided text fits its width and is cut between characters", "[widgets]") {
  Driver driver;
  Sketch sketch([] {});
  driver.show(sketch);
  CHECK(elide("Жук", 500) == "Жук");
  CHECK(elide("one\ntwo", 500) == "one…");
  CHECK(elide("ЖЖЖЖЖЖЖЖ", measure("ЖЖЖ…").x + 2) == "ЖЖЖ…");
}

TEST_CASE("a text in parts loses whole parts from its middle, as few as it can", "[widgets]") {
  Driver driver;
  Sketch sketch([] {});
  driver.show(sketch);
  const std::string fitting = GENERATE("one|two|three|four", "one…three|four", "one…four", "one|t…");
  CHECK(elide_parts("one|two|three|four", '|', measure(fitting, Font::Mono).x + 2, Font::Mono) == fitting);
  const auto in_room_of = [](std::string_view line, std::string_view form) {
    return elide(line, measure(form, Font::Mono).x + 2, Font::Mono) == form;
  };
  CHECK(in_room_of("12. 5x14x23x32x27!", "12. 5x14…x27!"));
  CHECK(in_room_of("hxg2tf3|fxe4td5|dxc6tb7|bxa8th1", "hxg2tf3…th1"));
  CHECK(in_room_of("Why not hxg2tf3|fxe4td5?", "Why not h…td5?"));
  CHECK(in_room_of("the next sixty texts", "the next s…"));
}

TEST_CASE("help appears after a rest of the pointer, and stays after a click", "[widgets]") {
  Driver driver;
  Sketch sketch([] { help_marker("Jumps are forced."); });
  driver.show(sketch);
  driver.hover("Help");
  CHECK_FALSE(driver.shows("Jumps are forced."));
  driver.advance(1);
  CHECK(driver.shows("Jumps are forced."));
  CHECK(driver.at_rest());
  driver.click("Help");
  driver.hover({900, 700});
  CHECK(driver.shows("Jumps are forced."));
  driver.press(Key::Escape);
  CHECK_FALSE(driver.shows("Jumps are forced."));
}

TEST_CASE("a dialog keeps the keys from what it covers, and works without a mouse", "[widgets]") {
  bool open = true;
  int covered_keys = 0;
  int confirmed = 0;
  Driver driver;
  Sketch sketch([&] {
    if (take(Key::Escape) || take(Key::Enter)) ++covered_keys;
    if (const Dialog dialog{"Resign?", open}) {
      if (button("Yes", {.width = full_width})) ++confirmed;
    }
  });
  driver.show(sketch);
  driver.press(Key::Down);
  driver.press(Key::Enter);
  CHECK(confirmed == 1);
  driver.press(Key::Escape);
  CHECK_FALSE(open);
  CHECK_FALSE(driver.shows("Resign?"));
  CHECK(covered_keys == 0);
  driver.press(Key::Escape);
  CHECK(covered_keys == 1);
}

TEST_CASE("Escape closes a list inside a dialog before the dialog", "[widgets]") {
  constexpr std::array<std::string_view, 2> sides{"Red", "Black"};
  bool open = true;
  int side = 0;
  Driver driver;
  Sketch sketch([&] {
    if (const Dialog dialog{"New game", open}) combo("Side", sides, side);
  });
  driver.show(sketch);
  driver.click("Side");
  CHECK(driver.shows("Black"));
  driver.press(Key::Escape);
  CHECK_FALSE(driver.shows("Black"));
  CHECK(open);
}

TEST_CASE("a dialog whose panel goes away gives the keys back", "[widgets]") {
  bool panel_shown = true;
  bool open = true;
  int mutes = 0;
  Driver driver;
  Sketch sketch([&] {
    if (take(Key::M)) ++mutes;
    if (panel_shown) const Dialog dialog{"New game", open};
  });
  driver.show(sketch);
  panel_shown = false;
  driver.advance(1);
  driver.hover({5, 5});
  driver.press(Key::M);
  CHECK(mutes == 1);
}

TEST_CASE("a paragraph breaks at line ends, between words, and inside an overlong word", "[widgets]") {
  using Lines = std::vector<std::string_view>;
  Driver driver;
  Sketch sketch([] {});
  driver.show(sketch);
  const float nine_characters = measure("123456789", Font::Mono).x + 1;
  CHECK(wrap_lines("one two three\n\nfour", nine_characters, Font::Mono) ==
        Lines{"one two", "three", "", "four"});
  CHECK(wrap_lines("b1d2td3xd3c5", nine_characters, Font::Mono) == Lines{"b1d2td3x", "d3c5"});
}

TEST_CASE("a menu item is chosen by its label, and closes its menu", "[widgets]") {
  int opened = 0;
  Driver driver;
  Sketch sketch([&] {
    ImGui::BeginMainMenuBar();
    if (const Menu menu{"File"}) {
      if (menu_item("Open…", {.shortcut = "Ctrl+O"})) ++opened;
    }
    ImGui::EndMainMenuBar();
  });
  driver.show(sketch);
  driver.click("File");
  driver.click("Open…");
  CHECK(opened == 1);
  CHECK_FALSE(driver.shows("Open…"));
}

TEST_CASE("a button that lies on a list row takes the click from it", "[widgets]") {
  std::string pressed;
  Driver driver;
  Sketch sketch([&] {
    const Press row = list_row(0, "row");
    if (row.clicked) pressed += "row ";
    move_cursor(row.rect.Min);
    if (icon_button(Icon::ChevronRight, "Expand")) pressed += "expand ";
  });
  driver.show(sketch);
  driver.click("Expand");
  driver.click("row");
  CHECK(pressed == "expand row ");
}

TEST_CASE("a row of no buttons leaves all of its room", "[widgets]") {
  Driver driver;
  Rect room;
  Sketch sketch([&] {
    button("Wide", {.width = 900});
    room = {100, 100, 500, 140};
    const RightAligned row("empty", room);
  });
  driver.show(sketch);
  CHECK(room.Max.x == 500);
}

}  // namespace hopscope::ui
