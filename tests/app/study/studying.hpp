// An application in Study, with short ways to play, to make files and to look at them.
#pragma once

#include "app/study/study.hpp"
#include "rules/records/writer.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

inline std::string make_file(World& world, const std::string& name, const std::string& text) {
  REQUIRE(world.files.write(world.folder.path(name), text));
  return world.folder.path(name);
}

inline std::string text_of_file(World& world, const std::string& path) {
  return world.files.read(path, 1U << 20U).value();
}

// The game on show as its file would have it, without the tags.
inline std::string tree_of(const app::Study& study) {
  const std::string written = write_game(study.document().record());
  return written.substr(written.find("\n\n") + 2, written.size() - written.find("\n\n") - 3);
}

struct Studying : Session {
  explicit Studying(World& world) : Session(world), study(app.study()), filing(study.filing()) {
    app.choose_mode(app::ModeId::Study);
  }

  void play(std::string_view moves) {
    const History line = History::read(study.history().position(), moves).value();
    for (const Move& each : line.moves()) study.play(each);
    frame();
  }
  void open(const std::string& path) {
    filing.open(path);
    frame();
  }
  [[nodiscard]] std::string notices() const {
    std::string all;
    for (const app::Notice& notice : shown_notices.all()) all += notice.text + '\n';
    return all;
  }

  app::Study& study;
  app::Filing& filing;
  const app::Notices& shown_notices = app.notices();
};

}  // namespace hopscope::test
