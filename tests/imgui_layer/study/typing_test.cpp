// Comments, tags and file names, as they are typed in the window.
#include "app/study/annotations.hpp"
#include "tests/app/study/studying.hpp"
#include "tests/imgui_layer/support/program.hpp"

namespace hopscope::test {
namespace {

// A file that is open at its first move.
struct Annotating : Program {
  Annotating(World& in, const std::string& game) : Program(in, {.file = make_file(in, "club.pdn", game)}) {
    window.press(ui::Key::Right);
  }

  // Each letter as its key and its character, all before the next frame.
  void type_at_once(std::string_view letters) {
    for (const char letter : letters) {
      const ui::Key key = letter == ' ' ? ui::Key::Space : ui::key_after(ui::Key::A, letter - 'a');
      window.push(ui::KeyPress{key});
      window.push(ui::TypedText{std::string(1, letter)});
    }
    window.settle();
  }
  [[nodiscard]] std::string comment() {
    const app::Document& document = app.study().document();
    return app::comment_text(document.record().game(), document.record().annotation(document.node()).after);
  }
  [[nodiscard]] std::string saved() { return text_of_file(world, world.folder.path("club.pdn")); }
};

}  // namespace

TEST_CASE("a comment keeps its paragraphs and its characters, and is saved from within its field",
          "[typing]") {
  World world;
  Annotating user(world, "1. 11-15 {Good 👍\n\nOr not.} *");
  user.window.press(ui::Key::C);
  user.window.press(ui::Key::Enter);
  CHECK_FALSE(user.app.study().document().is_modified());
  user.window.type("More 🎉");
  user.window.press(ui::Key::S, ui::with_ctrl);
  CHECK_THAT(user.saved(), says("{Good 👍\n\nOr not.\nMore 🎉}"));
  user.window.type("!");
  CHECK(user.comment() == "Good 👍\n\nOr not.\nMore 🎉!");
}

TEST_CASE("letters that follow C at once are added to the comment, and fire no shortcut", "[typing]") {
  World world;
  Annotating user(world, "1. 11-15 {Old} *");
  user.type_at_once("cie fine move");
  CHECK(user.comment() == "Oldie fine move");
  CHECK(user.app.study().editor() == nullptr);
  CHECK_FALSE(ui::popup_open());
}

TEST_CASE("Escape leaves a comment as it was typed, for undo to take back", "[typing]") {
  World world;
  Annotating user(world, "1. 11-15 {Old} *");
  user.type_at_once("c and new");
  user.window.press(ui::Key::Escape);
  CHECK_FALSE(ui::typing());
  CHECK(user.comment() == "Old and new");
  user.window.press(ui::Key::Z, ui::with_ctrl);
  CHECK(user.comment() == "Old");
  user.window.press(ui::Key::Y, ui::with_ctrl);
  CHECK(user.comment() == "Old and new");
}

TEST_CASE("the comment before a move keeps the keyboard when it is emptied", "[typing]") {
  World world;
  Annotating user(world, "1. 11-15 ({x} 1. 9-13) *");
  user.window.press(ui::Key::Down);
  user.window.click("Comment before this move");
  user.window.press(ui::Key::Backspace);
  user.type_at_once("else");
  CHECK_THAT(tree_of(user.app.study()), says("({else} 1. 9-13)"));
}

TEST_CASE("Ctrl+S and Ctrl+Q work from every kind of field", "[typing]") {
  World world;
  Annotating user(world, "1. 11-15 *\n\n1. 9-13 *");
  const std::string field = GENERATE("Comment on this move", "Search", "Typed move", "Event");
  const auto edit_and_enter_field = [&](const std::string& site) {
    user.app.study().set_tag("Site", site);
    if (field == "Event") user.window.press(ui::Key::I);
    if (field == "Typed move") user.window.click("Legal moves");
    user.window.click(field);
    REQUIRE(ui::typing());
  };
  edit_and_enter_field("Oslo");
  user.window.press(ui::Key::S, ui::with_ctrl);
  CHECK_THAT(user.saved(), says("Oslo"));

  edit_and_enter_field("Bergen");
  user.window.press(ui::Key::Q, ui::with_ctrl);
  CHECK(user.window.shows("Save your work?"));
  user.window.click("Save");
  CHECK(user.window.closed());
  CHECK_THAT(user.saved(), says("Bergen"));
}

TEST_CASE("tags and file names keep characters beyond 16 bits, and Tab goes from tag to tag", "[typing]") {
  World world;
  Annotating user(world, "[Event \"Cup 🏆\"] 1. 11-15 *");
  user.window.press(ui::Key::I);
  user.window.click("Event");
  user.window.type(" 👍");
  user.window.press(ui::Key::Tab);
  user.window.type("🏠");
  user.window.press(ui::Key::Escape);
  user.window.press(ui::Key::S, ui::with_ctrl_shift);
  user.window.type("🎲");
  user.window.press(ui::Key::S, ui::with_ctrl);
  CHECK_THAT(text_of_file(world, world.folder.path("🎲.pdn")),
             says("[Event \"Cup 🏆 👍\"]") && says("[Site \"🏠\"]"));
}

}  // namespace hopscope::test
