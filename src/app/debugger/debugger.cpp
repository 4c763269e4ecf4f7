#include "app/debugger/debugger.hpp"

#include <algorithm>

#include "ai/evaluation.hpp"
#include "ai/scales.hpp"
#include "ai/trace/queries.hpp"

namespace hopscope::app {

Debugger::Debugger(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
                   Files& files, Notices& notices, Engines& engines, Proofs& proofs,
                   LastDecision last_decision)
    : board_(board),
      preferences_(preferences),
      workers_(workers),
      notices_(notices),
      engines_(engines),
      last_decision_(std::move(last_decision)),
      analysis_(board, preferences, workers, engines, proofs),
      files_(clock, workers, files, notices),
      comparison_(clock, workers, files, notices),
      illustration_(clock, preferences, workers) {}

void Debugger::update() {
  follow_mode();
  follow_game();
  if (const auto trace = search_.take()) {
    const std::optional<History> question = std::exchange(question_, std::nullopt);
    show(*trace);
    was_asked_for_ = true;
    if (question) shown_->inquiry.ask(question->moves().back());
  }
  analysis_.update(takes_questions());
  files_.update();
  if (auto file = files_.take_reloaded()) reload(std::move(*file));
  comparison_.update();
  if (!shown_) return;
  const auto& pair = comparison_.pair();
  if (shows_second() && !(pair && trace()->is_same_search(pair->searches[second_search].trace)))
    look_into(first_search);
  shown_->inspection->update();
  shown_->inquiry.update();
}

// A change of mode clears everything, so that analysis begun in Study does not carry on in a game.
void Debugger::follow_mode() {
  if (std::exchange(mode_, board_.mode().id()) == board_.mode().id()) return;
  clear();
  comparison_.close();
  decision_.reset();
  studied_.reset();
  analysis_.turn(false);
  tab_ = mode_ == ModeId::Study ? preferences_.get(tab_in_study) : Tab::Tree;
}

void Debugger::follow_game() {
  if (mode_ == ModeId::Play && decision_ != last_decision_()) {
    decision_ = last_decision_();
    decision_ ? show(decision_->trace) : clear();
    if (decision_ && !decision_->sender.empty()) file_ = TraceFile::of(*decision_);
    // The computer takes over from an engine that has failed, but waits while a node is on the board.
    if (decision_ && decision_->has_failed && !trace()->nodes().empty()) {
      const ai::TraceNode& last = trace()->nodes().back();
      inspection()->go_to(last.unfinished ? last.id : trace()->deciding_root()->id);
    }
  }
  if (mode_ == ModeId::Study && !file_ && !is_hidden() && studied_ != board_.cursor().root())
    show_search(board_.cursor().root(), {.nodes = study_nodes});
}

void Debugger::show_search(const History& history, const ai::SearchSettings& settings) {
  follow_mode();
  studied_ = board_.cursor().root();
  question_.reset();
  search_ = {workers_, [history, settings](auto& control) {
               return ai::trace_search(history, settings, control.stop_token());
             }};
}

void Debugger::show(const ai::Trace& trace, const std::string& name) {
  follow_mode();
  clear();
  studied_ = board_.cursor().root();
  put_on_show(trace, name);
}

void Debugger::show_file(TraceFile file) {
  file_.reset();
  show(file.trace, file.sender.empty() ? file_name(file.path) : file.sender);
  was_asked_for_ = !file.sender.empty();
  if (file.sender.empty()) files_.watch(file);
  file_ = std::move(file);
}

void Debugger::close_file() {
  file_.reset();
  clear();
  studied_.reset();
}

void Debugger::return_to_decision() {
  if (shows_decision()) return;
  clear();
  decision_.reset();
  follow_game();
}

void Debugger::reload(TraceFile file) {
  const ai::TraceNode* selected = inspection()->selected();
  const ai::TraceNode* same =
      selected != nullptr ? ai::counterpart(*trace(), *selected, file.trace) : nullptr;
  const bool had_the_board = inspection()->has_the_board();
  if (had_the_board && same == nullptr) same = file.trace.deciding_root();
  put_away();
  put_on_show(file.trace, file_name(file.path));
  if (same != nullptr) had_the_board ? inspection()->go_to(same->id) : inspection()->select(*same);
  notices_.tell("Reloaded " + file_name(file.path) + ": " + file.findings.tally() + ".");
  file_ = std::move(file);
}

void Debugger::go_to_finding(const ai::audit::Finding& finding) {
  const auto moment = inspection()->moment();
  auto next = moment ? std::ranges::find(finding.nodes, moment->node) : finding.nodes.end();
  if (next != finding.nodes.end()) ++next;
  if (next == finding.nodes.end()) next = finding.nodes.begin();
  // What is wrong with the result is told at the root that gave it.
  const ai::TraceNode* node = *next != ai::no_node ? trace()->find(*next) : trace()->deciding_root();
  if (node != nullptr) inspection()->go_to(node->id);
}

void Debugger::put_on_show(const ai::Trace& trace, const std::string& name) {
  comparison_.set_first(NamedTrace{name.empty() ? search_name(trace) : name, trace});
  shown_.emplace(
      Shown{trace, inspect(trace), {board_.cursor(), preferences_, workers_, notices_, engines_, trace}});
}

Inspection Debugger::inspect(const ai::Trace& trace) const {
  return {board_.cursor(), preferences_, workers_, notices_, trace};
}

bool Debugger::could_reveal(const Position& position) const {
  return is_searching() || (shown_ && trace()->history().position().key() == position.key());
}

void Debugger::put_away() {
  if (shown_) {
    shown_->inspection->deselect();
    shown_->inquiry.stop_picking();
  }
  shown_.reset();
  comparison_.set_first(std::nullopt);
  illustration_.clear();
}

void Debugger::clear() {
  if (file_ && file_->sender.empty())
    notices_.tell("The search tree no longer shows " + file_name(file_->path) + ".");
  file_.reset();
  files_.stop_watching();
  put_away();
  was_asked_for_ = false;
  search_ = {};
  question_.reset();
}

void Debugger::ask_why_not(const History& history, const Move& legal_move) {
  if (!takes_questions()) return;
  choose_tab(Tab::WhyNot);
  if (shown_ && !is_searching() && shown_->original.history() == history)
    return shown_->inquiry.ask(legal_move);
  show_search(history, {.nodes = study_nodes});
  question_ = history.then(legal_move);
}

bool Debugger::can_ask_about_selection() const {
  const auto& selection = board_.cursor().selection();
  if (!selection || !selection->has_move()) return false;
  return !shown_ || !(shown_->inspection->has_the_board() || shown_->inquiry.has_the_board());
}

void Debugger::ask_about_selection() {
  const LineLocation location = board_.cursor().selection().value();
  ask_why_not(location.line.first(location.ply - 1), location.move());
}

bool Debugger::gives_help() const {
  const int played = board_.cursor().root().plies();
  return analysis_.has_spoken() || (question_ && question_->plies() > played) ||
         (was_asked_for_ && trace()->history().plies() >= played);
}

void Debugger::choose_tab(Tab tab) {
  if (shown_) shown_->inquiry.stop_picking();
  tab_ = tab;
}

bool Debugger::shows_decision() const {
  return shown_ && decision_ && trace()->is_same_search(decision_->trace);
}

Inspection& Debugger::look_into(std::size_t search) {
  if (shows_second() == (search == second_search)) return *inspection();
  inspection()->deselect();
  const auto& pair = comparison_.pair();
  return shown_->inspection.emplace(inspect(pair ? pair->searches[search].trace : shown_->original));
}

bool Debugger::click(Square square) {
  if (!shown_ || !shown_->inquiry.is_picking()) return false;
  shown_->inquiry.press(square);
  return true;
}

void Debugger::release(std::optional<Square> square) {
  if (shown_ && square) shown_->inquiry.release(*square);
}

void Debugger::decorate(Scene& scene) const {
  if (!takes_questions()) return;
  analysis_.decorate(scene);
  if (tab_ == Tab::Terms && preferences_.get(heat_map)) add_heat(scene);
  if (shown_) shown_->inquiry.decorate(scene);
}

// The figure is a piece's whole value, and the tint is the part of it that comes from its square.
void Debugger::add_heat(Scene& scene) const {
  const LineLocation& shown = board_.cursor().shown();
  if (board_.is_animating() || !shown.is_played_in_full()) return;
  const Position& position = shown.after();
  const auto hottest = static_cast<float>(ai::scales[position.game()].best_placement);
  const ai::Evaluation evaluation = ai::explain_evaluation(position);
  const bool learned_alone = preferences_.get(heat_of_patterns);
  const auto& tints = learned_alone ? evaluation.learned : evaluation.placement;
  const auto& figures = learned_alone ? evaluation.learned : evaluation.shares;
  for (const Square square : squares_of(position.occupied())) {
    const float heat = std::clamp(static_cast<float>(tints[index(square)]) / hottest, -1.0F, 1.0F);
    std::string figure = ai::score_text(figures[index(square)]);
    if (!learned_alone) std::erase(figure, '+');
    scene.marks.push_back({Mark::Kind::Heat, square, heat, std::move(figure)});
  }
}

}  // namespace hopscope::app
