#include "app/learn/draft.hpp"

#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "app/learn/game_tasks.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

Reading reading_of(const Games& games, std::size_t game) {
  const auto edited = games.edited.find(game);
  return edited != games.edited.end() ? Reading{.record = *edited->second} : games.read->open(game);
}

// A title has one line in every list.
std::string on_one_line(std::string_view words) {
  std::string line(text::trimmed(words));
  std::ranges::replace_if(line, text::is_space, ' ');
  return line;
}

std::string title_of_game(const GameSummary& game, std::size_t number) {
  const auto is_given = [](std::string_view tag) {
    return tag.find_first_not_of(" \t\r\n?-") != std::string_view::npos;
  };
  if (is_given(game.event)) return on_one_line(game.event);
  if (is_given(game.first_player) && is_given(game.second_player))
    return on_one_line(fmt::format("{} – {}", game.first_player, game.second_player));
  return fmt::format("Problem {}", number);
}

class Drafter {
 public:
  explicit Drafter(std::string_view title) { draft_.course.title = on_one_line(title); }

  void add(const Reading& reading, const Excerpt& excerpt, const std::string& title) {
    Draft::Part& part = draft_.parts.emplace_back(Draft::Part{.excerpt = excerpt, .title = title});
    if (reading.fault) {
      part.lesson = fail(*reading.fault);
      return;
    }
    GameTasks tasks = tasks_from(reading.record, excerpt);
    // Progress goes by the position, so it outlasts a new title or order.
    std::string id = std::ranges::find(tasks.fields, Name::Position, &LessonField::name)->value;
    if (const int nth = ++ids_[id]; nth > 1) id += fmt::format(" ({})", nth);
    tasks.fields.insert(tasks.fields.begin(), {{Name::Lesson, title}, {Name::Id, id}});
    auto read = read_course(tasks.fields);
    if (!read) {
      part.lesson = fail("", read.error().cause);
      return;
    }
    part.lesson = draft_.course.lessons.size();
    part.ways = std::move(tasks.ways);
    draft_.course.lessons.push_back(std::move(read->lessons.front()));
    draft_.fields.insert(draft_.fields.end(), tasks.fields.begin(), tasks.fields.end());
    if (draft_.course.title.empty()) draft_.course.title = title;
  }

  [[nodiscard]] std::size_t size() const { return draft_.parts.size(); }
  Draft finish() {
    draft_.fields.insert(draft_.fields.begin(), {Name::Course, draft_.course.title});
    return std::move(draft_);
  }

 private:
  using Name = LessonField::Name;

  Draft draft_;
  std::map<std::string, int> ids_;
};

}  // namespace

NodeId node_along(const Record& record, std::span<const Move> moves) {
  NodeId node = Record::root;
  for (const Move& move : moves) {
    const std::optional<NodeId> next = record.child_with(node, move);
    if (!next) break;
    node = *next;
  }
  return node;
}

Result<std::string> Draft::file_text() const {
  std::string written = write_lesson_fields(fields);
  if (written.size() > largest_lesson_file)
    return fail("", "it would be over the limit of 1 MiB for a lesson file");
  return written;
}

std::vector<std::string> Draft::left_out() const {
  std::vector<std::string> reasons;
  for (const Part& part : parts) {
    if (!part.lesson)
      reasons.push_back(part.lesson.error().within(fmt::format("game {}", part.excerpt.game + 1)).message());
  }
  return reasons;
}

Draft draft_lessons(const std::string& title, const Games& games, std::span<const Excerpt> excerpts,
                    const std::stop_token& stop) {
  Drafter drafter(title);
  const bool has_one_title = excerpts.size() == 1 && !text::trimmed(title).empty();
  for (const Excerpt& excerpt : excerpts) {
    if (stop.stop_requested()) break;
    drafter.add(
        reading_of(games, excerpt.game), excerpt,
        has_one_title ? on_one_line(title) : title_of_game(games.summary(excerpt.game), drafter.size() + 1));
  }
  return drafter.finish();
}

Result<Draft> draft_problems(const std::string& file_name, const Games& games, const std::stop_token& stop) {
  Drafter drafter(std::filesystem::path(file_name).stem().string());
  for (std::size_t game = 0; game < games.size() && !stop.stop_requested(); ++game) {
    const Reading reading = reading_of(games, game);
    if (reading.has_position && !is_set_up(reading.record)) continue;
    if (drafter.size() == most_problems)
      return fail("", fmt::format("it has more than {} problems", text::grouped(most_problems)));
    drafter.add(reading, {.game = game}, title_of_game(games.summary(game), game + 1));
  }
  Draft draft = drafter.finish();
  if (draft.parts.empty()) return fail("", "it has no problems: every game starts from the first move");
  if (draft.course.lessons.empty()) return fail("", draft.left_out().front());
  return draft;
}

bool is_game_file(std::string_view path) {
  const std::string name = text::lower(path);
  return name.ends_with(".pdn") || name.ends_with(".pgn");
}

}  // namespace hopscope::app
