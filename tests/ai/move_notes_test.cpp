#include "ai/match/move_notes.hpp"

#include "ai/levels.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("a move's score, depth and time are read back as they were written", "[match]") {
  using std::chrono::milliseconds;
  const auto [note, written] = GENERATE(Catch::Generators::table<ai::MoveNote, std::string>({
      {{116, 8, milliseconds(22)}, "+1.16/8 0.022s"},
      {{-5, 1, milliseconds(61'000)}, "-0.05/1 61.000s"},
      {{0, std::nullopt, milliseconds(0)}, "0.00/0 0.000s"},
      {{ai::win_in(5), 9, milliseconds(1)}, "+M5/9 0.001s"},
      {{ai::loss_in(2), 9, milliseconds(1)}, "-M2/9 0.001s"},
  }));
  CHECK(ai::write_note(note) == written);
  CHECK((ai::read_note(written) == note));
}

TEST_CASE("other comments are not taken for scores", "[match]") {
  CHECK_FALSE(ai::read_note(GENERATE("", "book", "1/2", "1/2-1/2", "11-15/9-13", "0.022s", "+./3", "+1.0/x"))
                  .has_value());
}

TEST_CASE("a level's search is read back from its tag, with its habits", "[match]") {
  const History played(Game::Checkers);
  Record record(played);
  ai::SearchSettings settings = ai::level_settings(Game::Checkers, 4);
  settings.hurries_only_move = false;
  ai::note_player(record, Side::First, {"Hopscope", true, settings});
  CHECK((ai::read_notes(record, played).players[0].settings == settings));
}

}  // namespace hopscope::test
