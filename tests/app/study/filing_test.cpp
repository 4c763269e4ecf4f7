// Opening and saving, and the ways in which work could be lost.
#include "rules/records/limits.hpp"
#include "tests/app/study/studying.hpp"

namespace hopscope::test {
namespace {

using FilingQuestion = app::Filing::Question;

constexpr const char* good_and_bad_games =
    "[Event \"Good\"] 11-15 *\n\n[Event  \"Bad\"]  11-15 11-15 {kept} *\n";

}  // namespace

TEST_CASE("saving writes the edits, and keeps the text of an unreadable game", "[study]") {
  World world;
  Studying user(world);
  const std::string path = make_file(world, "club.pdn", good_and_bad_games);
  user.open(path);
  user.play("9-13");
  user.study.add_game();
  user.study.paste("W:W32:B1");
  user.filing.save();
  user.frame();
  CHECK_FALSE(user.study.document().is_modified());
  CHECK_THAT(text_of_file(world, path), says("1. 11-15 (1. 9-13) *") &&
                                            says("[Event  \"Bad\"]  11-15 11-15 {kept} *") &&
                                            says("[FEN \"W:W32:B1\"]"));

  user.study.undo();
  CHECK(user.study.document().is_modified());
}

TEST_CASE("a save leaves every other game byte for byte", "[study]") {
  World world;
  Studying user(world);
  const std::string before = "\ufeff[event  \"A\"]\r\n[FEN \"B:W14,23:B9\"]\r\n1.9x18x27  2-0\r\n\r\n";
  const std::string after = "[Event \"C\"] 11–15 { odd\r\n} 1-1\r\n[FEN \"W:W32:B1\"]";
  const std::string path = make_file(world, "club.pdn", before + "[Event \"B\"] 9-13 *\r\n" + after + '\x1a');
  user.open(path);
  user.study.show_game(1);
  user.study.set_comment(&Annotation::after, "mine");
  user.study.add_game(Record(History(Game::Checkers)));
  user.filing.save();
  user.frame();
  const std::string tags = "[Result \"*\"]\r\n[GameType \"21\"]\r\n\r\n";
  CHECK(text_of_file(world, path) == before + "[Event \"B\"]\r\n" + tags + "{mine} 1. 9-13 *\r\n\r\n" +
                                         after + "\r\n\r\n*\r\n\r\n" + tags + "*\r\n\x1a");
}

TEST_CASE("a save that would not open again as it is leaves the old file", "[study]") {
  World world;
  Studying user(world);
  // Three lines that are games of their own only because the last does not follow from the others.
  const std::string lines = "11-15 23-19\n9-13 22-18\n11-15 23-19\n";
  const std::string path = make_file(world, "lines.txt", lines);
  user.open(path);
  user.study.show_game(2);
  user.study.set_comment(&Annotation::after, "mine");
  user.filing.save();
  user.frame();
  CHECK(text_of_file(world, path) == lines);
  CHECK_THAT(user.notices(), says("would not open again"));
}

TEST_CASE("bytes that do not give the games back are not saved", "[study]") {
  const Games games{std::make_shared<const Collection>(Collection::read("11-15 * 9-13 22-18 *").value())};
  CHECK(games.read_back(games.file_text(), utf8_encoding));
  CHECK(games.read_back("11-15 * 9-13 *", utf8_encoding).error().place == "game 2");
  CHECK_FALSE(games.read_back("11-15 *", utf8_encoding));
}

TEST_CASE("a file in another encoding is opened and saved in the one that is chosen", "[study]") {
  World world;
  Studying user(world);
  const std::string path =
      make_file(world, "club.pdn", "[Black \"Wa\xb3\xeasa\"] 11-15 *\n[Black \"B\"] 9-13 *");
  user.open(path);
  REQUIRE(user.filing.question() == FilingQuestion::WhichEncoding);
  const auto& choices = user.filing.encoding_problem().choices;
  const auto right = std::ranges::find(choices, "Wałęsa", &app::EncodingChoice::preview);
  REQUIRE(right != choices.end());
  user.filing.open_as(right->encoding);
  user.frame();
  user.study.set_comment(&Annotation::after, "Łódź");
  user.filing.save();
  user.frame();
  CHECK_THAT(text_of_file(world, path), says("Wa\xb3\xeasa") && says("\xa3\xf3"));

  user.study.set_comment(&Annotation::after, "👍");
  user.advance(1.1);
  CHECK(Studying(world).study.document().origin().value().encoding == "Windows-1250");
  user.filing.save();
  user.frame();
  REQUIRE(user.filing.question() == FilingQuestion::NeedsUtf8);
  user.filing.save_in_utf8();
  user.frame();
  CHECK_THAT(text_of_file(world, path), says("Wałęsa") && says("{👍}"));
}

TEST_CASE("another game's record cannot be edited", "[study]") {
  World world;
  Studying user(world);
  user.open(make_file(world, "russian.pdn", "1. c3-d4 d6-c5 2. b2-c3 f6-g5 3. d4-e5 c5-d4 4. e5xc3 1-0"));
  user.study.set_comment(&Annotation::after, "mine");
  CHECK_FALSE(user.study.document().is_modified());
}

TEST_CASE("a full disk leaves the old file and the unsaved work, and stops what was waiting", "[study]") {
  World world;
  Studying user(world);
  const std::string path = make_file(world, "club.pdn", good_and_bad_games);
  user.open(path);
  user.play("9-13");
  world.files.full = true;
  user.study.open(History(Game::Checkers));
  user.filing.save();
  user.frame();
  CHECK(text_of_file(world, path) == good_and_bad_games);
  CHECK(user.study.history().written() == "9-13");
  CHECK(user.study.document().is_modified());
  CHECK_THAT(user.notices(), says("Nothing was saved") && says("No space"));
}

TEST_CASE("a file that another program changed is not overwritten unasked", "[study]") {
  World world;
  Studying user(world);
  const std::string path = make_file(world, "club.pdn", "11-15 *");
  user.open(path);
  user.play("9-13");
  make_file(world, "club.pdn", "10-14 {theirs} *");
  user.filing.save();
  user.frame();
  CHECK(user.filing.question() == FilingQuestion::ChangedOnDisk);
  CHECK_THAT(text_of_file(world, path), says("theirs"));

  user.filing.overwrite();
  user.frame();
  user.play("22-18");
  user.filing.save();
  user.frame();
  CHECK_THAT(text_of_file(world, path), says("9-13 22-18"));
}

TEST_CASE("whatever would replace unsaved work waits for an answer", "[study]") {
  World world;
  Studying user(world);
  user.play("11-15");
  user.app.choose_game(Game::Chesskers);
  CHECK(user.filing.question() == FilingQuestion::Unsaved);
  user.filing.cancel();
  CHECK(user.study.history().written() == "11-15");

  user.open(make_file(world, "other.pdn", "[FEN \"W:W32:B1\"]"));
  user.filing.save();
  CHECK(user.filing.question() == FilingQuestion::WhereToSave);
  user.filing.save_as(world.folder.path("mine.pdn"));
  user.frame();
  CHECK_THAT(text_of_file(world, world.folder.path("mine.pdn")), says("1. 11-15 *"));
  CHECK(user.study.document().name() == "other.pdn");
}

TEST_CASE("a move made while a save is under way is still unsaved afterwards", "[study]") {
  World world;
  Studying user(world);
  user.play("11-15");
  world.workers.hold();
  user.filing.save_as(world.folder.path("mine.pdn"));
  user.play("22-18");
  world.workers.release();
  user.frame();
  CHECK(user.study.document().is_modified());
}

TEST_CASE("a file that cannot be opened is reported, and one that is stopped never arrives", "[study]") {
  World world;
  Studying user(world);
  const std::string huge = make_file(world, "huge.pdn", "");
  std::filesystem::resize_file(huge, limits::file_bytes + 1);
  for (const std::string& path : {huge, world.folder.path("absent.pdn"), make_file(world, "empty.pdn", "")})
    user.open(path);
  CHECK_THAT(user.notices(),
             says("limit of 256 MiB") && says("absent.pdn: No such file") && says("it is empty"));

  world.workers.hold();
  user.open(make_file(world, "club.pdn", "11-15"));
  CHECK(user.filing.activity().value().label == "Opening club.pdn");
  user.filing.stop_opening();
  world.workers.release();
  user.frame();
  CHECK_FALSE(user.study.document().origin());
  CHECK(user.filing.recent_files().empty());
}

TEST_CASE("unsaved work comes back after a crash, with the recent files", "[study]") {
  World world;
  const std::string path = make_file(world, "club.pdn", good_and_bad_games);
  // The first application is still standing when the second starts, so it has had no chance to tidy up.
  Studying crashed(world);
  crashed.open(path);
  crashed.play("9-13");
  crashed.study.set_comment(&Annotation::after, "mine {}");
  crashed.advance(1.1);

  SECTION("into its file") {
    Studying user(world);
    CHECK_THAT(user.notices(), says("recovered"));
    CHECK_THAT(tree_of(user.study), says("(1. 9-13 {mine {&#125;})"));
    CHECK(user.study.document().games().size() == 2);
    CHECK(user.filing.recent_files() == std::vector{path});
    user.filing.save();
    user.frame();
    CHECK(Studying(world).notices().empty());
  }
  SECTION("or by itself, if the file has changed") {
    make_file(world, "club.pdn", "10-14 *");
    Studying user(world);
    CHECK_THAT(tree_of(user.study), says("mine"));
    CHECK_FALSE(user.study.document().origin());
    user.study.open(History(Game::Checkers));
    user.filing.discard();
    CHECK(Studying(world).notices().empty());
  }
}

TEST_CASE("a second window leaves the first one's unsaved work alone, and each is recovered", "[study]") {
  World world;
  const auto in_a_window = [&](app::Files& files) {
    return app::Services{world.workers, files, world.ear, world.services().folders};
  };
  const auto play = [](app::Application& window, std::string_view move) {
    window.open_in_study(Record(History(Game::Checkers)));
    window.study().play(read_move(window.study().history().position(), move).value());
    window.settle();
  };
  {
    std::array<posix::DiskFiles, 2> files;
    app::Application first(in_a_window(files[0]));
    play(first, "11-15");
    app::Application second(in_a_window(files[1]));
    CHECK(second.notices().all().empty());
    play(second, "9-13");
  }
  std::array<posix::DiskFiles, 2> files;
  app::Application first(in_a_window(files[0]));
  app::Application second(in_a_window(files[1]));
  CHECK(first.study().history().written() == "11-15");
  CHECK(second.study().history().written() == "9-13");
}

}  // namespace hopscope::test
