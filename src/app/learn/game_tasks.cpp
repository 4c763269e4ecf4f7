#include "app/learn/game_tasks.hpp"

#include <deque>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/drawings.hpp"
#include "rules/records/side_names.hpp"

namespace hopscope::app {
namespace {

// As ! and !!, or their glyphs.
bool is_marked_good(const Annotation& annotation) {
  return annotation.mark == "!" || annotation.mark == "!!" ||
         std::ranges::any_of(annotation.glyphs, [](int glyph) { return glyph == 1 || glyph == 3; });
}

std::optional<Side> stated_winner(const Record& record) {
  const std::string_view result = record.tag("Result");
  if (result != "1-0" && result != "0-1") return std::nullopt;
  return result == "1-0" ? Side::First : Side::Second;
}

class TaskWriter {
 public:
  TaskWriter(const Record& record, const Excerpt& excerpt)
      : record_(record), excerpt_(excerpt), words_(wording_of(record)) {}

  GameTasks write() {
    NodeId start = excerpt_.start ? node_along(record_, *excerpt_.start) : Record::root;
    learner_ = excerpt_.start ? mover(start) : stated_winner(record_).value_or(mover(start));
    last_ply_ = excerpt_.last_ply;
    const std::optional<Value> claim = start == Record::root ? stated_result() : std::nullopt;
    std::string words = words_at(start);
    if (mover(start) != learner_ && next_after(start)) {
      queue_other_defences(start);
      start = *next_after(start);
      append(words, words_at(start));
    }
    write_task(start, std::move(words), claim);
    last_ply_.reset();
    for (; !other_defences_.empty(); other_defences_.pop_front()) {
      const NodeId defence = other_defences_.front();
      words = fmt::format(
          "What if {} plays {} instead?", words_.side(opponent(learner_)),
          write_move(record_.position(record_.parent(defence)), record_.move(defence), Notation::Casual));
      append(words, record_.annotation(defence).before);
      append(words, words_at(defence));
      write_task(defence, std::move(words), std::nullopt);
    }
    return std::move(tasks_);
  }

 private:
  using Name = LessonField::Name;
  using Value = ai::endings::Value;

  void add(Name name, std::string value) { tasks_.fields.push_back({name, std::move(value)}); }
  [[nodiscard]] Side mover(NodeId node) const { return record_.position(node).side_to_move(); }
  [[nodiscard]] std::optional<NodeId> next_after(NodeId node) const {
    if (record_.children(node).empty() || (last_ply_ && record_.ply(node) >= *last_ply_)) return std::nullopt;
    return record_.children(node).front();
  }

  // A played game's result says how it went, and not what its first position is worth.
  [[nodiscard]] std::optional<Value> stated_result() const {
    if (!is_set_up(record_)) return std::nullopt;
    if (stated_winner(record_) == learner_) return Value::Win;
    return record_.tag("Result") == "1/2-1/2" ? std::optional(Value::Draw) : std::nullopt;
  }

  static void append(std::string& words, std::string_view more) {
    more = text::trimmed(more);
    if (!more.empty()) words.append(words.empty() ? "" : "\n").append(more);
  }
  void append(std::string& words, const std::vector<Comment>& comments) const {
    for (const Comment& comment : comments) {
      if (!comment.is_percent_line) append(words, read_drawings(record_.game(), comment.text).words);
    }
  }
  // What is said with a position on the board: after its move, and leading up to the next.
  [[nodiscard]] std::string words_at(NodeId node) const {
    std::string words;
    if (node == Record::root) append(words, record_.annotation(node).before);
    append(words, record_.annotation(node).after);
    if (const auto next = next_after(node)) append(words, record_.annotation(*next).before);
    return words;
  }

  [[nodiscard]] std::vector<Move> moves_between(NodeId from, NodeId to) const {
    std::vector<Move> moves;
    for (; to != from; to = record_.parent(to)) moves.push_back(record_.move(to));
    std::ranges::reverse(moves);
    return moves;
  }
  [[nodiscard]] std::string written_between(NodeId from, NodeId to) const {
    std::string written;
    for (const std::string& move : write_moves(record_.position(from), moves_between(from, to)))
      written.append(written.empty() ? "" : " ").append(move);
    return written;
  }

  void write_task(NodeId start, std::string words, std::optional<Value> claim) {
    const Game game = record_.game();
    if (words.empty()) words = usual_words(start, claim);
    add(Name::Task, std::move(words));
    // The move that led here is played, so that the board shows it.
    const NodeId earlier = record_.parent(start);
    const std::string fen = record_.position(earlier).fen();
    if (game_of_fen(fen) != game) add(Name::Game, std::string(facts(game).id));
    add(Name::Position, fen);
    if (earlier != start) add(Name::Moves, written_between(earlier, start));
    if (words_.side(Side::First) != Wording(game).side(Side::First) ||
        words_.side(Side::Second) != Wording(game).side(Side::Second))
      add(Name::Colours,
          text::lower(fmt::format("{} and {}", words_.side(Side::First), words_.side(Side::Second))));
    if (claim) add(Name::Result, std::string(name_of(*claim)));
    next_after(start) ? write_answer(start) : write_goal_alone(start, claim);
    tasks_.ways.push_back(moves_between(Record::root, start));
  }

  [[nodiscard]] std::string usual_words(NodeId start, std::optional<Value> claim) const {
    const std::string_view side = words_.side(learner_);
    if (mover(start) != learner_)
      return fmt::format("{} to play, and {} to win. You are {}.", words_.side(opponent(learner_)), side,
                         side);
    return claim ? fmt::format("{} to play and {}.", side, name_of(*claim))
                 : fmt::format("What should {} play?", side);
  }

  void write_goal_alone(NodeId start, std::optional<Value> claim) {
    const Position& position = record_.position(start);
    const bool is_ending = claim &&
                           count(position.occupied()) <= ai::endings::reach_of[position.game()].when_met &&
                           ai::endings::check_is_an_ending(position);
    add(Name::Goal, claim == Value::Win ? "win" : !claim ? "best" : is_ending ? "hold the draw" : "draw");
    if (is_ending) add(Name::Opponent, "perfect");
    if (mover(start) != learner_) add(Name::Starts, "opponent");
    write_note(start, start);
  }

  void write_answer(NodeId start) {
    add(Name::Goal, "find the answer");
    std::vector<NodeId> wrong_tries;
    for (std::deque<NodeId> forks{*next_after(start)}; !forks.empty(); forks.pop_front()) {
      const std::vector<NodeId> line = line_from(forks.front());
      add(Name::Solution, written_between(start, line.back()));
      if (forks.front() == next_after(start)) write_note(start, start);
      for (const NodeId node : line) {
        write_note(start, node);
        const NodeId parent = record_.parent(node);
        if (record_.children(parent).front() != node) continue;
        if (mover(parent) != learner_) {
          queue_other_defences(parent);
          continue;
        }
        for (const NodeId other : record_.children(parent).subspan(1))
          is_marked_good(record_.annotation(other)) ? forks.push_back(other) : wrong_tries.push_back(other);
      }
      // Only the main line is cut short.
      last_ply_.reset();
    }
    for (const NodeId wrong_try : wrong_tries) write_wrong_try(start, wrong_try);
  }

  [[nodiscard]] std::vector<NodeId> line_from(NodeId first) const {
    std::vector<NodeId> line{first};
    while (const auto next = next_after(line.back())) line.push_back(*next);
    return line;
  }

  void queue_other_defences(NodeId node) {
    for (const NodeId other : record_.children(node).subspan(1)) {
      if (!record_.children(other).empty()) other_defences_.push_back(other);
    }
  }

  // The words at the start are the task's own.
  void write_note(NodeId start, NodeId node) {
    const int ply = record_.ply(node) - record_.ply(start);
    std::string words;
    if (record_.children(record_.parent(node)).size() > 1 &&
        record_.children(record_.parent(node)).front() != node)
      append(words, record_.annotation(node).before);
    append(words, words_at(node));
    if (ply > 0 && !words.empty()) add(Name::Say, fmt::format("{} {}", ply, words));
    if (const Drawings drawn = drawings_of(record_.game(), record_.annotation(node)); !drawn.empty())
      add(Name::Point, fmt::format("{} {}", ply, write_drawings(record_.game(), drawn)));
  }

  void write_wrong_try(NodeId start, NodeId first) {
    const std::vector<NodeId> line = line_from(first);
    add(Name::Wrong, written_between(start, line.back()));
    std::string words;
    append(words, record_.annotation(first).before);
    for (const NodeId node : line) append(words, words_at(node));
    if (!words.empty()) add(Name::Because, std::move(words));
  }

  const Record& record_;
  const Excerpt& excerpt_;
  Wording words_;
  Side learner_{};
  std::optional<int> last_ply_;
  std::deque<NodeId> other_defences_;
  GameTasks tasks_;
};

}  // namespace

GameTasks tasks_from(const Record& record, const Excerpt& excerpt) {
  return TaskWriter(record, excerpt).write();
}

bool is_set_up(const Record& record) { return record.start().key() != Position::start(record.game()).key(); }

}  // namespace hopscope::app
