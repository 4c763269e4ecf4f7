#include "imgui_layer/handout/handout_form.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/learn/game_tasks.hpp"
#include "app/learn/puzzles.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr int most_puzzles_to_print = 48;

}  // namespace

HandoutForm::HandoutForm(Material material, std::uint64_t seed)
    : material_(std::move(material)), puzzles_{.game = material_.position.record.game(), .seed = seed} {
  for (const ai::PuzzleThemeFacts& each : ai::puzzle_themes) {
    const auto has_it = [&](const ai::Puzzle& puzzle) { return puzzle.has(each.theme); };
    if (std::ranges::any_of(app::puzzles_for(puzzles_.game), has_it)) themes_.push_back(each.theme);
  }
  const std::size_t last =
      std::min(material_.game + static_cast<std::size_t>(puzzles_.count), material_.games.size());
  numbers_ = fmt::format("{}-{}", material_.game + 1, last);
  if (!material_.is_studied) return;
  const Record& record = material_.position.record;
  if (app::is_set_up(record)) {
    source_ = material_.games.size() > 1 ? Source::File : record.size() > 0 ? Source::Game : Source::Position;
  } else if (record.size() > 0) {
    source_ = Source::Game;
  }
}

bool HandoutForm::draw() {
  constexpr std::array<std::string_view, 4> sources{"Puzzles", "Position", "Game", "File"};
  int source = static_cast<int>(source_);
  bool changed = segmented(Labels(sources).first(material_.games.size() > 1 ? 4 : 3), source, full_width);
  source_ = static_cast<Source>(source);
  if (source_ == Source::Puzzles) return draw_puzzle_fields() || changed;
  if (source_ == Source::Position) {
    wrapped("The position on the board. Its solution is the moves that follow, or else the engine's.",
            small_print);
    return changed;
  }
  if (source_ == Source::File) {
    text(fmt::format("Which of the file's {} games", text::grouped(material_.games.size())), small_print);
    changed |= text_field("Game numbers", numbers_, {.hint = "All, or such as 1-6, 9"}).changed;
  }
  changed |= checkbox("Marked moves as problems", as_problems_);
  wrapped(
      as_problems_
          ? "A problem at each move that is marked for a diagram or, with none, at each !, ? and drawing."
      : source_ == Source::File
          ? "A set-up position prints as a problem, and a game in full, with diagrams at its marked moves."
          : "The game prints in full, with diagrams at its marked moves.",
      small_print);
  return changed;
}

bool HandoutForm::draw_puzzle_fields() {
  std::vector<std::string_view> themes{"Any theme"};
  for (const ai::PuzzleTheme theme : themes_) themes.push_back(ai::facts(theme).name);
  std::vector<std::string_view> difficulties;
  difficulties.reserve(app::puzzle_difficulties.size());
  for (const app::PuzzleDifficulty& each : app::puzzle_difficulties) difficulties.push_back(each.name);

  bool changed = combo("Theme", themes, theme_, full_width);
  changed |= segmented(difficulties, difficulty_, full_width);
  text(text::counted(puzzles_.count, "puzzle"), small_print);
  changed |= slider("How many puzzles", puzzles_.count, 1, most_puzzles_to_print, full_width);
  puzzles_.theme = theme_ > 0 ? std::optional(themes_[theme_ - 1]) : std::nullopt;
  puzzles_.difficulty = app::puzzle_difficulties.at(difficulty_);
  return changed;
}

Result<app::HandoutChoice> HandoutForm::choice() const {
  using enum app::ChosenGames::Form;
  if (source_ == Source::Position) return material_.position;
  if (source_ == Source::Game)
    return app::ChosenGames{material_.games, {material_.game}, as_problems_ ? Problems : InFull};
  if (source_ == Source::Puzzles) {
    if (puzzles_.drawn().empty()) return fail("", "no puzzle is of that theme and difficulty");
    return puzzles_;
  }
  return app::read_game_numbers(numbers_, material_.games.size()).map([&](std::vector<std::size_t> places) {
    return app::HandoutChoice(
        app::ChosenGames{material_.games, std::move(places), as_problems_ ? Problems : Natural});
  });
}

}  // namespace hopscope::ui
