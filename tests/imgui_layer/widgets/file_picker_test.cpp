#include "imgui_layer/widgets/file_picker.hpp"

#include "tests/app/support/world.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

struct Picking {
  explicit Picking(FileRequest::Purpose purpose) {
    REQUIRE(files.make_folder(folder.path("club")));
    for (const char* name : {"a##b.PDN", "notes.txt", ".hidden.pdn", "club/old.pdn"})
      REQUIRE(files.write(folder.path(name), "*"));
    picker.ask({purpose, "Pick", {"pdn"}, folder.path("game.pdn")});
    window.show(sketch);
    window.settle();
  }

  void enter(const std::string& name) {
    window.press(Key::A, with_ctrl);
    window.type(name);
    window.press(Key::Enter);
  }

  test::ScratchFolder folder;
  posix::DiskFiles files;
  FilePicker picker{files};
  std::string chosen;
  Driver window;
  Sketch sketch{[this] { chosen = picker.draw().value_or(chosen); }};
};

}  // namespace

TEST_CASE("the picker lists folders and files of the kind asked for, and all on request", "[picker]") {
  Picking picking(FileRequest::Purpose::Open);
  CHECK(picking.window.shows("a##b.PDN"));
  CHECK_FALSE(picking.window.shows("notes.txt"));
  CHECK_FALSE(picking.window.shows(".hidden"));
  picking.window.click("Show all files");
  CHECK(picking.window.shows("notes.txt"));

  picking.window.double_click("club");
  CHECK_FALSE(picking.window.find("old.pdn").selected);
  picking.window.advance(1);
  picking.window.double_click("old.pdn");
  CHECK(picking.chosen == picking.folder.path("club/old.pdn"));
  CHECK_FALSE(picking.picker.is_open());
}

TEST_CASE("a typed path opens its folder or its file, or says what is missing", "[picker]") {
  Picking picking(FileRequest::Purpose::Open);
  picking.enter("absent.pdn");
  CHECK(picking.window.shows("There is no file"));
  picking.enter("club/");
  CHECK(picking.window.shows("old.pdn"));
  picking.enter("../notes.txt");
  CHECK(picking.chosen == picking.folder.path("notes.txt"));
}

TEST_CASE("saving adds the extension, and asks before it replaces a file", "[picker]") {
  Picking picking(FileRequest::Purpose::Save);
  picking.enter("nowhere/new");
  CHECK(picking.window.shows("There is no folder"));
  picking.enter("club/old");
  CHECK(picking.window.shows("old.pdn is already there"));
  CHECK(picking.chosen.empty());
  picking.window.click("Replace");
  CHECK(picking.chosen == picking.folder.path("club/old.pdn"));
}

TEST_CASE("a suggested name that is taken gets a number", "[picker]") {
  Picking picking(FileRequest::Purpose::Save);
  picking.enter("new");
  picking.picker.ask({FileRequest::Purpose::Save, "Pick", {"txt"}, "notes.txt"});
  picking.window.frame();
  picking.window.settle();
  picking.window.press(Key::Enter);
  CHECK(picking.chosen == picking.folder.path("notes-2.txt"));
}

}  // namespace hopscope::ui
