#include "app/learn/task_reader.hpp"

#include <array>

#include <fmt/core.h>

#include "ai/endings/sparring.hpp"
#include "app/learn/attempt.hpp"
#include "app/learn/puzzles.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/drawings.hpp"

namespace hopscope::app {
namespace {

constexpr int most_moves_allowed = 200;
constexpr int deepest_shown_search = 8;
// A search on show is small enough to be run again whenever it is needed.
constexpr std::uint64_t shown_search_nodes = 20'000;

constexpr auto opponent_names = std::to_array<std::string_view>({"still", "engine", "perfect"});
constexpr auto claim_names = std::to_array<std::string_view>({"draw", "win"});
constexpr auto starter_names = std::to_array<std::string_view>({"learner", "opponent"});
constexpr auto colours_names =
    std::to_array<std::string_view>({"red and black", "red and white", "black and white"});
constexpr auto exhibit_names = std::to_array<std::string_view>(
    {"legal moves", "draw counters", "jump path", "unrolled", "torus", "search tree", "search picture"});

template <class Choice>
Result<Choice> named_choice(const LessonField& field, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, text::lower(field.plain()));
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  return field.fault(fmt::format("{} is not {}", text::quoted(field.value),
                                 text::listed({names.begin(), names.end()}, "or")));
}

// A word may follow the number: "3 moves".
Result<int> number_from(const LessonField& field, std::string_view written, int least, int most) {
  const auto number = text::whole_number(written.substr(0, written.find(' ')));
  if (number && *number >= least && *number <= most) return *number;
  return field.fault(fmt::format("{} is not a number from {} to {}", text::quoted(written), least, most));
}

Result<ai::SearchSettings> shown_search(const LessonField& field) {
  constexpr std::string_view depth = "depth ";
  ai::SearchSettings settings{.nodes = shown_search_nodes, .techniques = ai::Techniques::plain_minimax()};
  const std::string written = text::lower(field.plain());
  for (std::string_view part : text::split(written, ',')) {
    part = text::trimmed(part);
    if (part.starts_with(depth)) {
      const auto plies = number_from(field, part.substr(depth.size()), 1, deepest_shown_search);
      if (!plies) return fail(plies.error());
      settings.depth = *plies;
    } else if (const auto technique = ai::technique_with_id(part)) {
      settings.techniques = settings.techniques.with(*technique);
    } else {
      return field.fault(
          fmt::format("{} is not a depth or a technique such as alpha-beta", text::quoted(part)));
    }
  }
  if (!settings.depth) return field.fault(R"(a search needs a depth, as in "depth 2")");
  return settings;
}

class TaskReader {
 public:
  explicit TaskReader(std::span<const LessonField> fields) : fields_(fields) {}

  Result<Task> read(std::optional<Game> game, const Task* previous) {
    // Goals need the position, and lines need to know the opponent, in whatever order they were typed.
    return refuse_repeats()
        .and_then([&] { return read_start(game, previous); })
        .and_then([&] { return read_each(&TaskReader::read_setting); })
        .and_then([&] { return choose_opponent(); })
        .and_then([&] { return check_ending(); })
        .and_then([&] { return check_problem(); })
        .and_then([&] { return read_each(&TaskReader::read_answer); })
        .and_then([&] { return complete(); })
        .map([&] { return std::move(task_); });
  }

 private:
  using Name = LessonField::Name;

  [[nodiscard]] const LessonField* find(Name name) const {
    const auto found = std::ranges::find(fields_, name, &LessonField::name);
    return found == fields_.end() ? nullptr : &*found;
  }

  [[nodiscard]] Result<void> refuse_repeats() const {
    constexpr std::array repeatable{Name::Goal,    Name::Hint,    Name::Solution, Name::Wrong,
                                    Name::Illegal, Name::Because, Name::Say,      Name::Point};
    for (const LessonField& field : fields_) {
      const LessonField* first = find(field.name);
      if (first != &field && std::ranges::count(repeatable, field.name) == 0)
        return field.fault(
            fmt::format(R"(this task has "{}:" on line {} already)", field.spelling(), first->line));
    }
    return {};
  }

  Result<void> read_each(Result<void> (TaskReader::*read_one)(const LessonField&)) {
    for (const LessonField& field : fields_) {
      if (auto done = (this->*read_one)(field); !done) return done;
    }
    return {};
  }

  [[nodiscard]] Result<History> written_start(std::optional<Game> game, const Task* previous) const {
    const LessonField* field = find(Name::Position);
    if (field == nullptr) return fields_.front().fault(R"(the task has no "position:")");
    const std::string fen = field->plain();
    if (text::lower(fen) == "start") {
      if (!game) return field->fault(R"("start" needs a "game:" above it)");
      return History(*game);
    }
    if (text::lower(fen) == "same") {
      if (previous == nullptr) return field->fault("the first task of a lesson has no position to repeat");
      return previous->start;
    }
    const auto position = Position::from_fen(game.value_or(game_of_fen(fen)), fen);
    if (!position) return field->fault(position.error());
    return History(*position);
  }

  Result<void> read_start(std::optional<Game> game, const Task* previous) {
    auto start = written_start(game, previous);
    if (!start) return fail(start.error());
    if (const LessonField* field = find(Name::QuietPlies)) {
      const auto plies = number_from(*field, field->plain(), 0, facts(start->game()).quiet_plies_to_draw - 1);
      if (!plies) return fail(plies.error());
      Setup setup = start->position().setup();
      setup.quiet_plies = *plies;
      const auto position = Position::from_setup(start->game(), setup);
      if (!position) return field->fault(position.error());
      start = History(*position);
    }
    if (const LessonField* field = find(Name::Moves)) {
      start = History::read(start->position(), field->plain());
      if (!start) return field->fault(start.error());
    }
    task_.start = std::move(*start);
    return {};
  }

  Result<void> read_setting(const LessonField& field) {
    switch (field.name) {
      case Name::Task: task_.text = field.value; break;
      case Name::Ruling: task_.ruling = field.value; break;
      case Name::Praise: task_.praise = field.value; break;
      case Name::Hint: task_.hints.push_back(field.value); break;
      case Name::Goal: {
        auto goal = read_goal(task_.start.position(), field.plain());
        if (!goal) return field.fault(goal.error());
        task_.goals.push_back(std::move(*goal));
        break;
      }
      case Name::Draw: return read_drawn(field, field.plain(), task_.drawings);
      case Name::Result:
        return named_choice<bool>(field, claim_names).map([&](bool wins) {
          task_.claim = wins ? ai::endings::Value::Win : ai::endings::Value::Draw;
        });
      case Name::Starts:
        return named_choice<bool>(field, starter_names).map([&](bool other) {
          task_.opponent_starts = other;
        });
      case Name::Colours:
        return named_choice<DiscColours>(field, colours_names).map([&](DiscColours named) {
          task_.colours = named;
        });
      case Name::Within:
        return number_from(field, field.plain(), 1, most_moves_allowed).map([&](int n) { task_.within = n; });
      case Name::Search:
        return shown_search(field).map([&](const ai::SearchSettings& search) { task_.search = search; });
      case Name::Show:
        return named_choice<Exhibit>(field, exhibit_names).map([&](Exhibit shown) { task_.exhibit = shown; });
      default: break;
    }
    return {};
  }

  Result<void> read_drawn(const LessonField& field, std::string_view written, Drawings& drawings) const {
    DrawnComment read = read_drawings(task_.start.game(), written);
    if (!read.words.empty())
      return field.fault(
          fmt::format("{} is not [%cal …] or [%csl …] with squares of this game", text::quoted(read.words)));
    drawings = std::move(read.drawings);
    return {};
  }

  // Its value starts with a number of plies into the solution above it.
  Result<void> read_note(const LessonField& field) {
    const bool has_solution = !task_.solutions.empty() && task_.asks(Goal::Type::Answer);
    if (!has_solution && (field.name == Name::Say || !field.value.starts_with("0 ")))
      return field.fault(fmt::format(
          R"("{}:" comes after a "solution:", where the goal is to find the answer)", field.spelling()));
    const auto ply = number_from(field, field.value, field.name == Name::Say ? 1 : 0,
                                 has_solution ? static_cast<int>(task_.solutions.back().moves.size()) : 0);
    if (!ply) return fail(ply.error());
    const std::size_t space = field.value.find(' ');
    if (space == std::string::npos) return field.fault("nothing follows the number of plies");
    const std::string rest = field.value.substr(space + 1);
    if (*ply == 0) return read_drawn(field, rest, task_.hint_drawings);
    AnswerNote& note = task_.solutions.back().notes[static_cast<std::size_t>(*ply)];
    if (field.name == Name::Point) return read_drawn(field, rest, note.drawings);
    note.words.append(note.words.empty() ? "" : " ").append(rest);
    return {};
  }

  [[nodiscard]] Result<void> check_problem() const {
    const LessonField& heading = fields_.front();
    if (task_.asks(Goal::Type::Answer) &&
        (task_.goals.size() != 1 || task_.opponent != Opponent::Engine || task_.within))
      return heading.fault(R"("find the answer" takes no other goal, "opponent:" or "within:")");
    if (task_.opponent_starts && (task_.claim != ai::endings::Value::Win || find(Name::Solution) != nullptr))
      return heading.fault(
          R"(the opponent starts only with "result: win" and no "solution:"; use "moves:" for its move)");
    if (!task_.claim || task_.asks(Goal::Type::Answer)) return {};
    const bool fits = task_.claim == ai::endings::Value::Win
                          ? task_.asks(Goal::Type::Win)
                          : task_.asks(Goal::Type::Draw) || task_.asks(Goal::Type::Hold);
    if (!fits || task_.goals.size() != 1 || task_.opponent == Opponent::Still)
      return heading.fault(R"("result:" needs one goal: that result, or to find the answer)");
    return {};
  }

  Result<void> choose_opponent() {
    if (const LessonField* field = find(Name::Opponent))
      return named_choice<Opponent>(*field, opponent_names).map([&](Opponent who) { task_.opponent = who; });
    if (!task_.goals.empty())
      task_.opponent =
          std::ranges::any_of(task_.goals, &Goal::is_contested) ? Opponent::Engine : Opponent::Still;
    if (std::ranges::any_of(task_.goals, &Goal::needs_tables)) task_.opponent = Opponent::Perfect;
    return {};
  }

  [[nodiscard]] Result<void> check_ending() const {
    const LessonField& heading = fields_.front();
    const bool needs_tables = std::ranges::any_of(task_.goals, &Goal::needs_tables);
    if (task_.opponent != Opponent::Perfect)
      return needs_tables ? heading.fault("this goal needs the perfect opponent") : Result<void>();
    if (task_.goals.size() != 1 || !(needs_tables || task_.asks(Goal::Type::Win)))
      return heading.fault("the perfect opponent takes one goal: win, keep the win or hold the draw");
    const Position& position = task_.start.position();
    const int most = ai::endings::reach_of[position.game()].when_met;
    if (count(position.occupied()) > most)
      return heading.fault(
          fmt::format("the perfect opponent plays with at most {} pieces on the board", most));
    if (const auto ending = ai::endings::check_is_an_ending(position); !ending)
      return heading.fault(ending.error().cause);
    return {};
  }

  Result<void> read_answer(const LessonField& field) {
    switch (field.name) {
      case Name::Solution: return read_line(field, task_.solutions);
      case Name::Wrong: return read_line(field, task_.wrong_tries);
      case Name::Say:
      case Name::Point: return read_note(field);
      case Name::Illegal: return read_illegal(field);
      case Name::Because:
        if ((&field - 1)->name != Name::Wrong)
          return field.fault(R"("because:" comes straight after a "wrong:")");
        task_.wrong_tries.back().because = field.value;
        return {};
      default: return {};
    }
  }

  Result<void> read_line(const LessonField& field, std::vector<Answer>& answers) const {
    Attempt attempt(task_);
    std::string written = field.plain();
    std::ranges::replace(written, ',', ' ');
    for (const std::string_view word : text::words(written)) {
      const auto line = History::read(attempt.position(), word);
      if (!line) return field.fault({text::quoted(word), line.error().cause});
      if (line->plies() == 0) continue;  // a move number
      attempt.play(line->move(0));
      attempt.pass_if_still();
    }
    if (attempt.played().empty()) return field.fault("there is no move here");
    answers.push_back({.moves = attempt.played(), .line = field.line});
    return {};
  }

  Result<void> read_illegal(const LessonField& field) {
    const auto move = read_move(task_.start.position(), field.plain());
    if (move) return field.fault(fmt::format("{} is a legal move", text::quoted(field.value)));
    if (!move.error().refusal) return field.fault({text::quoted(field.value), move.error().cause});
    task_.refusals.push_back(*move.error().refusal);
    return {};
  }

  Result<void> complete() {
    const LessonField& heading = fields_.front();
    task_.line = heading.line;
    if (task_.search && !task_.exhibit) task_.exhibit = Exhibit::SearchTree;
    if (task_.goals.empty()) {
      for (const Name name : {Name::Wrong, Name::Within, Name::Opponent, Name::Hint, Name::Praise}) {
        if (const LessonField* field = find(name))
          return field->fault(fmt::format(R"("{}:" needs a task with a "goal:")", field->spelling()));
      }
      return {};
    }
    if (task_.start.outcome()) return heading.fault("the game is over before the task begins");
    if (task_.solutions.empty() && task_.opponent == Opponent::Perfect) {
      if (!task_.within && task_.asks(Goal::Type::Hold)) task_.within = ai::endings::moves_to_hold;
      return {};
    }
    if (task_.is_problem()) task_.judging_nodes = ai::coach_nodes;
    // These are played out against the engine, to the end.
    const bool is_open = task_.is_open_game() && task_.goals.size() == 1 && !task_.asks(Goal::Type::Answer) &&
                         (task_.claim || task_.asks(Goal::Type::Best));
    if (task_.solutions.empty() && is_open) {
      task_.judging_nodes = play_out_nodes;
      return {};
    }
    if (task_.solutions.empty()) return heading.fault(R"(a task with a goal needs a "solution:")");
    if (task_.asks(Goal::Type::FollowSearch) && !task_.search)
      return heading.fault(R"(there is no "search:" to follow)");
    if (!task_.within) {
      const auto longest = static_cast<int>(std::ranges::max(task_.solutions, {}, [](const Answer& each) {
                                              return each.moves.size();
                                            }).moves.size());
      task_.within = task_.opponent == Opponent::Still ? longest : (longest + 1) / 2;
    }
    return {};
  }

  std::span<const LessonField> fields_;
  Task task_;
};

}  // namespace

Result<Task> read_task(std::span<const LessonField> fields, std::optional<Game> game, const Task* previous) {
  return TaskReader(fields).read(game, previous);
}

}  // namespace hopscope::app
