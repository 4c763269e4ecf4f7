#include "app/learn/practice.hpp"

#include <fmt/core.h>

#include "app/board/move_scene.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

// Seconds between the end of one move and the start of the next.
constexpr double answer_pause = 0.45;

void replace_words(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

Bitboard ghosts_in(const Scene& scene) {
  Bitboard squares = 0;
  for (const Square square : all_squares) {
    const auto is_ghost = [&](const ScenePiece& piece) {
      return piece.solidity == 0 && piece.at == centre_of(square);
    };
    squares |= std::ranges::any_of(scene.pieces, is_ghost) ? bit(square) : 0;
  }
  return squares;
}

}  // namespace

Practice::Practice(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
                   Task task)
    : Exercise(board, clock, workers, answer_pause),
      preferences_(preferences),
      task_(std::make_shared<const Task>(std::move(task))),
      search_(task_->search ? std::optional(ai::trace_search(task_->start, *task_->search)) : std::nullopt),
      attempt_(*task_),
      before_last_move_(attempt_) {
  let_opponent_start();
}

void Practice::let_opponent_start() {
  if (!task_->opponent_starts || !attempt_.played().empty()) return;
  judge([task = task_, attempt = attempt_](const std::stop_token& stop) {
    const std::optional<Move> move = way_on(*task, attempt, stop);
    return move ? AttemptVerdict{.line = {*move}} : AttemptVerdict{};
  });
}

std::span<const Drawing> Practice::authors_drawings() const {
  if (attempt_.played().empty()) return task_->hint_drawings;
  const Answer* solution = attempt_.solution(*task_);
  if (solution == nullptr) return {};
  const auto note = solution->notes.find(attempt_.played().size());
  return note == solution->notes.end() ? std::span<const Drawing>() : note->second.drawings;
}

void Practice::play(const Move& legal_move) {
  restart(attempt_);
  attempt_.play(legal_move);
  if (task_->opponent == Opponent::Learner) return;
  judge([task = task_, attempt = attempt_, words = words()](const std::stop_token& stop) {
    return judge_attempt(*task, attempt, words, stop);
  });
}

void Practice::update() {
  if (auto found = finding_.take()) {
    hinted_ = std::move(*found);
    guide();
  }
  // The verdict waits until its move has been seen.
  if (!board_.is_animating()) take_verdict();
  play_out();
}

void Practice::announce(AttemptVerdict verdict) {
  set_phase(Phase::Answering, verdict.line);
  last_move_at_fault_ = verdict.last_move_at_fault;
  if (verdict.kind == AttemptVerdict::Kind::Solved) {
    set_phase(Phase::Solved, verdict.line);
    if (verdict.why.empty()) verdict.why = task_->praise.empty() ? "Well done." : task_->praise;
    say(Feedback::Kind::Success, verdict.why);
  } else if (verdict.kind == AttemptVerdict::Kind::Failed) {
    set_phase(Phase::Failed, verdict.line);
    say(Feedback::Kind::Failure, verdict.why);
    board_.sound(Sound::Refusal);
  } else if (!verdict.why.empty()) {
    say(Feedback::Kind::Encouragement, verdict.why);
  } else if (task_->asks(Goal::Type::Best) && !task_->is_open_game()) {
    say(Feedback::Kind::Encouragement, "Good move. Keep going.");
  }
}

void Practice::play_answer(const std::optional<Move>& move) {
  attempt_.pass_if_still();
  if (move) attempt_.play(*move);
}

void Practice::decorate(Scene& scene) const {
  if (!board_.cursor().shows_root()) return;
  for (const Goal& goal : task_->goals) {
    // The victims of a chain in the hand are off the board, though the attempt still has them.
    scene.mark(Mark::Kind::Goal,
               attempt_.targets(goal) & (goal.type == Goal::Type::Take ? ~ghosts_in(scene) : ~Bitboard{0}));
  }
  if (attempt_.played().empty()) add_drawings(scene, task_->drawings);
  if (shows_drawn_hint_ || phase() == Phase::Solved || attempt_.position().side_to_move() != task_->learner())
    add_drawings(scene, authors_drawings());
  if (!hinted_) return;
  scene.marks.push_back({.kind = Mark::Kind::Goal, .square = hinted_->from, .label = "hint"});
  if (guidance_ == Guidance::Move) add_arcs(scene, Arc::Kind::Advice, attempt_.position(), *hinted_);
}

void Practice::hint() {
  if (!has_hint() || finding_.pending()) return;
  // The lesson's words are about the position that it set.
  if (hints_given_ < task_->hints.size() && attempt_.played().empty()) {
    say(Feedback::Kind::Hint, task_->hints[hints_given_++]);
  } else if (!shows_drawn_hint_ && !authors_drawings().empty()) {
    shows_drawn_hint_ = true;
    say(Feedback::Kind::Hint, "Look at what is drawn on the board.");
  } else if (hinted_) {
    guide();
  } else {
    finding_ = {workers_, [task = task_, attempt = attempt_](auto& control) {
                  return way_on(*task, attempt, control.stop_token());
                }};
    clock_.wake();
  }
}

void Practice::guide() {
  if (!hinted_) {
    say(Feedback::Kind::Hint, "No way to the goal can be seen from here. Retry from the start.");
    return;
  }
  const Position& position = attempt_.position();
  const bool has_a_choice_of_piece = count(position.pieces(position.side_to_move())) > 1;
  guidance_ = guidance_ == Guidance::None && has_a_choice_of_piece ? Guidance::Piece : Guidance::Move;
  say(Feedback::Kind::Hint,
      guidance_ == Guidance::Piece
          ? fmt::format("Move the {} on {}.", Wording::kind(position.at(hinted_->from)->kind),
                        words().square(hinted_->from))
          : fmt::format("Follow the arrow: {}.", preferences_.written(position, *hinted_)));
}

void Practice::retry() {
  restart(phase() == Phase::Failed && last_move_at_fault_ ? before_last_move_ : Attempt(*task_));
  board_.cursor().clear_selection();
  let_opponent_start();
}

void Practice::demonstrate() {
  if (!is_free() || task_->solutions.empty()) return;
  retry();
  set_phase(Phase::Answering, task_->solutions.front().moves);
}

bool Practice::may_play_on() const {
  return phase() == Phase::Failed && last_move_at_fault_ && task_->is_open_game();
}

void Practice::play_on() {
  if (!may_play_on()) return;
  const Move objected_to = attempt_.played()[before_last_move_.played().size()];
  restart(before_last_move_);
  attempt_.play(objected_to);
  if (attempt_.history().outcome()) return;
  judge([task = task_, attempt = attempt_](const std::stop_token& stop) {
    return AttemptVerdict{.line = {way_on(*task, attempt, stop).value()}};
  });
}

void Practice::restart(Attempt from) {
  attempt_ = from;
  before_last_move_ = std::move(from);
  set_phase(Phase::Trying);
  feedback_.reset();
  shows_drawn_hint_ = false;
  guidance_ = Guidance::None;
  finding_ = {};
  hinted_.reset();
}

std::string Practice::goal_line() const {
  if (const auto outcome = attempt_.history().outcome())
    return fmt::format("{}. {}", words().verdict(*outcome), words().cause(*outcome));
  if (!may_move()) return {};
  if (is_free())
    return fmt::format("{} to move. Try anything, for either side.",
                       words().side(attempt_.position().side_to_move()));
  std::vector<std::string> goals;
  for (const Goal& goal : task_->goals) goals.push_back(goal_text(goal, task_->start.position(), words()));
  if (task_->claim && task_->asks(Goal::Type::Answer))
    goals = {fmt::format("find the {}", name_of(*task_->claim))};
  std::string line = fmt::format("{} to move. Goal: {}", words().side(task_->learner()), text::listed(goals));
  if (task_->within > 1 && !task_->asks(Goal::Type::Best) && !task_->asks(Goal::Type::Answer))
    line += fmt::format(" ({} left)", text::counted(*task_->within - attempt_.own_moves(), "move"));
  return line + ".";
}

std::string Practice::worded(std::string_view text) const {
  std::string result(text);
  if (search_) {
    const ai::TraceNode* root = search_->deciding_root();
    replace_words(result, "{nodes}", text::grouped(search_->result().nodes));
    replace_words(result, "{tree}", text::grouped(root != nullptr ? root->size : 0));
  }
  // Lessons call the second checkers side Black, and the person may have chosen the tournament colours. A
  // text that has White as well is about the names themselves.
  if (task_->colours || result.find("White") != std::string::npos) return result;
  const std::string_view second = words().side(Side::Second);
  replace_words(result, "Black", second);
  replace_words(result, "black", text::lower(second));
  return result;
}

}  // namespace hopscope::app
