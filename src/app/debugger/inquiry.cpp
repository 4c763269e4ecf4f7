#include "app/debugger/inquiry.hpp"

#include <algorithm>
#include <iterator>

#include "ai/outside/second_opinion.hpp"
#include "ai/trace/queries.hpp"
#include "ai/trace/routes.hpp"
#include "app/board/move_scene.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

constexpr std::string_view picking_label = "Make the move to ask about, in the position after";

}  // namespace

void Inquiry::update() {
  if (asked_ && analyst_ != engines_.analyst()) start();
  auto answer = job_.take();
  if (!answer) return;
  if (*answer) {
    answer_ = std::move(**answer);
  } else {
    notices_.report(answer->error().within(analyst_->name).message());
    asked_.reset();
  }
}

const std::vector<Move>& Inquiry::suggestions() {
  constexpr std::size_t most_suggestions = 48;
  if (!suggestions_.empty() || trace_.deciding_root() == nullptr) return suggestions_;
  std::vector<Effect> moves;
  const auto suggest = [&](const Effect& move) {
    if (moves.size() == most_suggestions || ai::is_long_chain(move) || std::ranges::count(moves, move) > 0)
      return;
    moves.push_back(move);
    suggestions_.push_back(route_of(root(), move).value());
  };
  for (const ai::TraceNode* node : trace_.children(*trace_.deciding_root())) {
    if (node->has_move()) suggest(node->move);
  }
  std::ranges::for_each(ai::unsearched_moves(trace_, *trace_.deciding_root(), most_suggestions).moves,
                        suggest);
  return suggestions_;
}

void Inquiry::ask(const Move& legal_move) {
  if (!can_ask()) return;
  asked_ = legal_move;
  start();
  cursor_.select(LineLocation::at_end(trace_.history().then(legal_move), "Why not"));
}

void Inquiry::start() {
  answer_.reset();
  analyst_ = engines_.analyst();
  const auto link =
      analyst_ ? std::optional(engines_.link(Engines::Role::Analysis, analyst_->command)) : std::nullopt;
  job_ = {workers_,
          [link, trace = trace_, move = *asked_,
           notation = preferences_.notation(root().game())](auto& control) -> Result<ai::WhyNot> {
            if (!link) return ai::why_not(trace, move, notation, control.stop_token());
            return ai::ask_why_not(link->engine(), trace.history(), move,
                                   link->profile().budget.settings(trace.history().game()), notation,
                                   control.stop_token());
          }};
}

void Inquiry::forget() {
  asked_.reset();
  answer_.reset();
  job_ = {};
}

void Inquiry::pick_on_board() {
  hand_.clear();
  cursor_.visit(LineLocation::at_end(trace_.history(), std::string(picking_label)));
}

void Inquiry::stop_picking() {
  if (is_picking()) cursor_.clear_selection();
}

bool Inquiry::is_picking() const {
  const auto& selection = cursor_.selection();
  return selection && selection->label == picking_label;
}

bool Inquiry::has_the_board() const {
  const auto& selection = cursor_.selection();
  const int root_ply = trace_.history().plies();
  const bool in_answer = answer_ && selection && selection->line.plies() > root_ply &&
                         selection->line.move(root_ply) == answer_->move();
  return in_answer || is_picking();
}

// The end of a drag. The end of a click finds the piece on the same square, and does nothing.
void Inquiry::release(Square square) {
  if (is_picking() && hand_.chain() && !hand_.question() && !hand_.holds(square) &&
      !hand_.chain()->has_hopped()) {
    respond(hand_.point_at(root(), square, true));
  }
}

void Inquiry::respond(const Hand::Response& response) {
  if (const auto* refusal = std::get_if<Refusal>(&response))
    notices_.tell(preferences_.wording(root().game()).refusal(*refusal));
  if (const auto* move = std::get_if<Move>(&response)) ask(*move);
}

void Inquiry::decorate(Scene& scene) const {
  if (!is_picking() || cursor_.preview()) return;
  scene.pieces.clear();
  scene.marks.clear();
  scene.arcs.clear();
  const auto& chain = hand_.chain();
  if (chain && chain->has_hopped()) {
    add_unfinished_move(scene, root(), chain->so_far(), static_cast<float>(chain->so_far().length()));
  } else {
    add_pieces(scene, root().placement());
    scene.mark(Mark::Kind::Forced, root().forced_pieces());
  }
  if (!chain) return;
  scene.mark(Mark::Kind::Lifted, bit(chain->at()));
  scene.mark(Mark::Kind::Step, chain->steps());
  scene.mark(Mark::Kind::Landing, chain->next_hops().landings());
}

}  // namespace hopscope::app
