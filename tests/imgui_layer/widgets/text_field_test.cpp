#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/random.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

// A field that has just been given the keyboard.
struct FieldOnShow {
  FieldOnShow(std::string text, int most_rows) : content(std::move(text)), rows(most_rows) {
    driver.show(sketch);
  }
  void press(std::initializer_list<Key> keys, Mods mods = {}) {
    for (const Key key : keys) driver.press(key, mods);
  }

  std::string content;
  int rows;
  bool focus = true;
  Driver driver;
  Sketch sketch{[this] {
    text_field("Field", content, {.width = 200, .focus = std::exchange(focus, false), .most_rows = rows});
  }};
};

}  // namespace

TEST_CASE("characters beyond 16 bits are typed, passed, copied and erased whole", "[fields]") {
  FieldOnShow field("a👍b", GENERATE(1, 5));
  field.press({Key::End, Key::Left, Key::Left});
  field.driver.type("𝄞");
  CHECK(field.content == "a𝄞👍b");
  field.press({Key::Right}, with_shift);
  field.press({Key::X}, with_ctrl);
  CHECK(field.driver.clipboard() == "👍");
  field.press({Key::Backspace, Key::End});
  field.press({Key::V, Key::V}, with_ctrl);
  CHECK(field.content == "ab👍👍");
  field.press({Key::Z, Key::Z, Key::Z}, with_ctrl);
  CHECK(field.content == "a𝄞👍b");
}

TEST_CASE("an on-screen keyboard's correction replaces whole characters, and is undone in one step",
          "[fields]") {
  // The two accents share their first byte, and the two faces their last.
  FieldOnShow field("un dèbut 😀", 1);
  field.driver.push(FieldText{.text = "un début 🙀", .selection_start = 3, .selection_end = 3});
  field.driver.settle();
  CHECK(field.content == "un début 🙀");
  field.driver.type("bon ");
  CHECK(field.content == "un bon début 🙀");
  field.press({Key::Z, Key::Z}, with_ctrl);
  CHECK(field.content == "un dèbut 😀");
}

TEST_CASE("a field takes no control character, and only one with rows takes line ends", "[fields]") {
  using namespace std::string_view_literals;
  const int rows = GENERATE(1, 5);
  FieldOnShow field("", rows);
  field.driver.type("a\0b\x1b\r\nc\rd\n"sv);
  CHECK(field.content == (rows == 1 ? "ab c d" : "ab\nc\nd\n"));
}

TEST_CASE("a field leaves alone the bytes of a file name that are not UTF-8, and takes in no more",
          "[fields]") {
  FieldOnShow field("caf\xe9.pdn", 1);
  field.press({Key::Home});
  field.driver.type("my ");
  ImGui::SetClipboardText("\xff");
  field.press({Key::V}, with_ctrl);
  CHECK(field.content == "my caf\xe9.pdn");
}

TEST_CASE("a long line wraps without gaining a line end, and the keys and the pointer follow its rows",
          "[fields]") {
  FieldOnShow field("", 8);
  const float empty_height = field.driver.find("Field").rect.GetHeight();
  const std::string word(12, 'm');
  field.driver.type(word + ' ' + word + ' ' + word);
  const Rect rect = field.driver.find("Field").rect;
  CHECK(rect.GetHeight() == empty_height + line_pitch(Font::Body));
  field.press({Key::Up, Key::Home});
  field.driver.type("<");
  field.driver.click(ImVec2{rect.Max.x - 4, rect.Min.y + 10});
  field.driver.type(">");
  CHECK(field.content == word + "> <" + word + ' ' + word);
  field.driver.double_click(ImVec2{rect.Min.x + 40, rect.Max.y - 10});
  field.driver.type("end");
  CHECK(field.content == word + "> <" + word + " end");
}

TEST_CASE("whatever is done in a field can be undone", "[fields]") {
  const std::string start = "One 👍 two\n\nthree é four five six seven eight nine ten";
  FieldOnShow field(start, 3);
  constexpr std::array keys{Key::Left, Key::Right,  Key::Up,        Key::Down,   Key::Home,
                            Key::End,  Key::PageUp, Key::Backspace, Key::Delete, Key::Z};
  constexpr std::array typed{"a", " ", "👍", "\n", "some more words"};
  constexpr int steps = 300;
  Random random(1);
  for (int step = 0; step < steps; ++step) {
    const Mods mods{.ctrl = random.below(4) == 0, .shift = random.below(3) == 0};
    field.driver.push(KeyPress{keys[random.below(keys.size())], mods});
    if (random.below(2) == 0) field.driver.push(TypedText{typed[random.below(typed.size())]});
  }
  field.driver.settle();
  CHECK(field.content != start);
  for (int step = 0; step < 2 * steps; ++step) field.driver.push(KeyPress{Key::Z, with_ctrl});
  field.driver.settle();
  CHECK(field.content == start);
}

}  // namespace hopscope::ui
