#include "app/handout/handout.hpp"

#include <fmt/core.h>

#include "app/handout/marked_moves.hpp"
#include "app/learn/game_tasks.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/side_names.hpp"

namespace hopscope::app {
namespace {

// A match or a ballot may start a whole game from a set-up.
bool is_composed_problem(const Record& record, const GameSummary& summary) {
  constexpr int plies_of_a_whole_game = 20;
  const bool has_players =
      !player_name(summary.first_player).empty() && !player_name(summary.second_player).empty();
  return is_set_up(record) && (!has_players || summary.plies <= plies_of_a_whole_game);
}

std::string source_of(const GameSummary& summary) {
  const Caption caption = caption_of(summary);
  if (caption.title == unnamed_game) return caption.occasion;
  return caption.occasion.empty() ? caption.title : caption.title + " · " + caption.occasion;
}

class HandoutMaker {
 public:
  HandoutMaker(const HandoutStyle& style, const SolvingBudget& budget,
               const std::function<void(float)>& progress)
      : style_(style), budget_(budget), progress_(progress), pages_(style) {}

  void operator()(const ChosenPuzzles& chosen) {
    const std::vector<const ai::Puzzle*> puzzles = chosen.drawn();
    for (const ai::Puzzle* puzzle : puzzles) pages_.add_problem(problem_of(*puzzle));
    if (std::ssize(puzzles) < chosen.count)
      lacking_.push_back(puzzles.empty() ? "no puzzle is of that theme and difficulty"
                                         : fmt::format("that theme and difficulty have only {}",
                                                       text::counted(std::ssize(puzzles), "puzzle")));
  }

  void operator()(const ChosenPosition& chosen) {
    add_problems(chosen.record, {chosen.node}, source_of(summary_of(chosen.record)));
  }

  void operator()(const ChosenGames& chosen) {
    for (std::size_t done = 0; done < chosen.places.size() && !budget_.stop.stop_requested(); ++done) {
      if (progress_) progress_(static_cast<float>(done) / static_cast<float>(chosen.places.size()));
      const std::size_t place = chosen.places[done];
      if (const std::string fault = chosen.games.fault(place); !fault.empty()) {
        lacking_.push_back(fmt::format("game {} is left out: {}", place + 1, fault));
      } else if (const auto edited = chosen.games.edited.find(place); edited != chosen.games.edited.end()) {
        add(*edited->second, chosen.form);
      } else {
        add(chosen.games.read->open(place).record, chosen.form);
      }
    }
  }

  Result<Handout> finish() {
    std::vector<std::string> contents;
    if (pages_.problems() > 0) contents.push_back(text::counted(pages_.problems(), "problem"));
    if (pages_.games() > 0) contents.push_back(text::counted(pages_.games(), "game"));
    if (unmarked_games_ > 0)
      lacking_.push_back("no move is marked in " + text::counted(unmarked_games_, "game"));
    if (contents.empty())
      return fail("", "there is nothing to print" + (lacking_.empty() ? "" : ": " + lacking_.front()));
    if (pages_.codes_left_out() > 0)
      lacking_.push_back("the site's address is too long for " +
                         text::counted(pages_.codes_left_out(), "QR code"));
    return Handout{pages_.document(), text::listed(contents), std::move(lacking_)};
  }

 private:
  void add(const Record& record, ChosenGames::Form form) {
    using enum ChosenGames::Form;
    const GameSummary summary = summary_of(record);
    const bool is_composed = is_composed_problem(record, summary);
    if (form == InFull || (form == Natural && !is_composed))
      return pages_.add_game(record, caption_of(summary));

    std::vector<NodeId> places;
    if (form == Problems) places = is_composed ? marked_places(record) : problem_places(record);
    if (places.empty() && is_composed) places = {Record::root};
    std::erase_if(places,
                  [&](NodeId node) { return node != Record::root && record.position(node).outcome(); });
    unmarked_games_ += places.empty() ? 1 : 0;
    add_problems(record, places, source_of(summary));
  }

  void add_problems(const Record& record, const std::vector<NodeId>& places, const std::string& source) {
    const Game game = record.game();
    const Wording wording = wording_of(record);
    const ai::endings::Lookup tables{budget_.tables, {.solves_up_to = ai::endings::reach_of[game].at_once}};
    for (const NodeId place : places) {
      Problem problem = problem_at(record, place, wording, style_.notation_for(game));
      problem.source = source;
      work_out(problem, {budget_.nodes, budget_.stop, tables});
      pages_.add_problem(problem);
    }
  }

  const HandoutStyle& style_;
  const SolvingBudget& budget_;
  const std::function<void(float)>& progress_;
  HandoutPages pages_;
  std::vector<std::string> lacking_;
  int unmarked_games_ = 0;
};

// "Gould's Problems #12" is one of "Gould's Problems".
std::string_view series_of(std::string_view event) {
  const std::size_t last_word = event.find_last_of(' ');
  const bool is_numbered = last_word != std::string_view::npos &&
                           event.find_first_of("0123456789", last_word) != std::string_view::npos;
  return is_numbered ? event.substr(0, last_word) : event;
}

std::string title_of_games(const ChosenGames& chosen) {
  if (chosen.places.empty()) return {};
  const std::string_view first = known_part(chosen.games.summary(chosen.places.front()).event);
  const std::string_view last = known_part(chosen.games.summary(chosen.places.back()).event);
  return std::string(first == last ? first : series_of(first) == series_of(last) ? series_of(first) : "");
}

}  // namespace

Result<Handout> make_handout(const HandoutChoice& choice, const HandoutStyle& style,
                             const SolvingBudget& budget, const std::function<void(float)>& progress) {
  HandoutMaker maker(style, budget, progress);
  std::visit(maker, choice);
  return maker.finish();
}

std::string usual_title(const HandoutChoice& choice) {
  if (const auto* puzzles = std::get_if<ChosenPuzzles>(&choice))
    return fmt::format("{} puzzles", facts(facts(puzzles->game).standard).title);
  if (const auto* position = std::get_if<ChosenPosition>(&choice))
    return fmt::format("A {} position", text::lower(facts(position->record.game()).title));
  const std::string title = title_of_games(std::get<ChosenGames>(choice));
  return title.empty() ? "Handout" : title;
}

}  // namespace hopscope::app
