// Puzzles that adapt: the rating, the choice, the repeats, and the slips from one's own games.
#include <cmath>

#include "app/learn/learn.hpp"
#include "app/links.hpp"
#include "app/table/table.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using std::chrono::days;

// A trainer with no application round it, so that a result is simply declared.
struct Trainee {
  explicit Trainee(World& world)
      : progress(world.storage),
        trainer(world.storage, world.workers, progress,
                {world.services().calendar, [](Game /*game*/) { return std::vector<app::PastGame>(); }}) {
    trainer.turn_to(Game::Checkers);
  }

  void attempt(const ai::Puzzle& puzzle, bool solved) {
    trainer.open(puzzle);
    trainer.conclude(puzzle, solved);
  }
  const ai::Puzzle& attempt(bool solved) {
    const ai::Puzzle& puzzle = trainer.choose();
    attempt(puzzle, solved);
    return puzzle;
  }
  [[nodiscard]] int rating() const { return trainer.standing().rating(); }

  app::LearnerProgress progress;
  app::PuzzleTrainer trainer;
};

app::Learn& open_puzzles(Session& session) {
  session.app.choose_mode(app::ModeId::Learn);
  session.app.learn().choose_section(app::Section::Puzzles);
  session.frame();
  return session.app.learn();
}

}  // namespace

TEST_CASE("the rating finds a solver's strength, and the puzzles follow it", "[puzzles]") {
  const int strength = GENERATE(700, 1500);
  World world;
  world.files.full = true;
  Trainee trainee(world);
  std::set<std::string> seen;
  for (int i = 0; i < 20; ++i) {
    const ai::Puzzle& puzzle = trainee.trainer.choose();
    CHECK(seen.insert(puzzle.id).second);
    trainee.attempt(puzzle, puzzle.rating <= strength);
  }
  CHECK(std::abs(trainee.rating() - strength) < 150);
  CHECK_FALSE(trainee.trainer.standing().is_provisional());
  const int matched = trainee.trainer.choose().rating;
  CHECK(std::abs(matched - trainee.rating()) < 200);
  trainee.trainer.set_filter({.challenge = app::PuzzleFilter::Challenge::Harder});
  CHECK(trainee.trainer.choose().rating > matched);
}

TEST_CASE("a missed puzzle comes back after 1, 3, 7 and 21 days, unrated, and is then learnt", "[puzzles]") {
  World world;
  const ai::Puzzle& missed = Trainee(world).attempt(false);
  Trainee trainee(world);
  const int rating = trainee.rating();
  CHECK(rating < app::first_rating.rating);
  for (const int wait : {1, 3, 7, 21}) {
    CAPTURE(wait);
    world.date += days(wait - 1);
    CHECK(&trainee.trainer.choose() != &missed);
    world.date += days(1);
    CHECK(&trainee.attempt(true) == &missed);
  }
  CHECK(trainee.trainer.repeats().empty());
  CHECK(trainee.rating() == rating);
}

TEST_CASE("a solve before its day does not put a repeat off, and a second miss starts it again",
          "[puzzles]") {
  World world;
  Trainee trainee(world);
  const ai::Puzzle& missed = trainee.attempt(false);
  trainee.attempt(missed, true);
  CHECK(trainee.trainer.result()->back_in_days == 1);
  world.date += days(1);
  trainee.attempt(missed, true);
  CHECK(trainee.trainer.result()->back_in_days == 3);
  trainee.attempt(missed, false);
  CHECK(trainee.trainer.result()->back_in_days == 1);
}

TEST_CASE("a theme that is always missed is weak, and one that is always solved is strong", "[puzzles]") {
  World world;
  Trainee trainee(world);
  for (int round = 0; round < 4; ++round) {
    for (const ai::PuzzleTheme theme : {ai::PuzzleTheme::Breeches, ai::PuzzleTheme::TwoForOne}) {
      trainee.trainer.set_filter({.theme = theme});
      CHECK(trainee.attempt(theme == ai::PuzzleTheme::TwoForOne).has(theme));
    }
  }
  const app::PuzzleStanding& standing = trainee.trainer.standing();
  CHECK(standing.weakest_theme() == ai::PuzzleTheme::Breeches);
  CHECK(standing.themes.front().theme == ai::PuzzleTheme::TwoForOne);
  CHECK(standing.themes.front().form == app::ThemeRecord::Form::Strong);
}

TEST_CASE("the tries of two windows and of a backup are joined, and none counts twice", "[puzzles]") {
  const std::span<const ai::Puzzle> puzzles = app::puzzles_for(Game::Checkers);
  World phone;
  Trainee first(phone);
  Trainee second(phone);
  first.attempt(puzzles[0], true);
  second.attempt(puzzles[1], false);
  const std::string backup = Session(phone).app.write_backup().value();
  World desktop;
  Trainee(desktop).attempt(puzzles[2], true);
  for (int i = 0; i < 2; ++i) REQUIRE(Session(desktop).app.load_backup(backup));
  CHECK(Trainee(desktop).trainer.standing().curve.size() == 3);
}

TEST_CASE("a damaged record of tries is kept aside, with its place", "[puzzles]") {
  World world;
  REQUIRE(world.files.make_folder(world.folder.path("data")));
  REQUIRE(
      world.files.write(world.folder.path("data/puzzles.json"), R"({"version": 1, "slips": [], "searched": {},
      "tries": {"checkers": [{"date": 1e300, "puzzle": "a", "rating": 800, "solved": true}]}})"));
  CHECK(Trainee(world).trainer.standing().curve.empty());
  CHECK_THAT(world.notices.all().front().text, says("checkers, try 1"));
  CHECK(world.files.stamp(world.folder.path("data/puzzles.json.kept")));
}

TEST_CASE("a hint makes a miss of a puzzle, and a skip counts for nothing", "[puzzles]") {
  World world;
  Session session(world);
  app::Learn& learn = open_puzzles(session);
  const ai::Puzzle* skipped = learn.practice().task().puzzle;
  learn.next();
  CHECK(learn.practice().task().puzzle != skipped);
  CHECK(learn.trainer().standing().curve.empty());
  learn.practice().hint();
  session.frame();
  CHECK(learn.trainer().result().value().rating_change < 0);
}

TEST_CASE("a blunder becomes a puzzle once its game is left, and the same move fails there", "[puzzles]") {
  World world;
  {
    Session session(world);
    session.app.table().start_from(history("B:W18,23,27,32:B1,5,9,10", "10-15 18x11"));
    CHECK(open_puzzles(session).trainer().repeats().empty());
  }
  Session session(world);
  session.app.choose_mode(app::ModeId::Play);
  session.app.table().new_game();
  app::Learn& learn = open_puzzles(session);
  learn.repeat_missed();
  REQUIRE(learn.practice().task().slip);
  CHECK_THAT(learn.practice().task_text(), says("you played 10-15"));
  CHECK_FALSE(app::link_to_view(session.app).puzzle);

  const app::Task& task = learn.practice().task();
  learn.practice().play(task.slip->played);
  session.advance(6);
  CHECK(learn.practice().phase() == app::Practice::Phase::Failed);
  learn.practice().retry();
  learn.practice().play(task.puzzle->solution.front());
  session.advance(3);
  CHECK(learn.practice().phase() == app::Practice::Phase::Solved);
  CHECK(learn.trainer().standing().curve.empty());
  CHECK(Trainee(world).trainer.repeats().size() == 1);
}

}  // namespace hopscope::test
