#include "app/board/hand.hpp"

#include "rules/legal_moves.hpp"

namespace hopscope::app {

Hand::Response Hand::point_at(const Position& position, Square square, bool dropped) {
  if (question_) {
    // While two hops share a landing square or a victim, pointing at the square that tells them apart
    // answers.
    for (std::size_t i = 0; i < question_->options.size(); ++i) {
      const Option& option = question_->options[i];
      if (option.action != Action::Hop) continue;
      if (question_->topic == Topic::WhichWay && option.hop.over == square) return answer(i);
      if (question_->topic == Topic::WhichLanding && option.hop.to == square) return answer(i);
    }
    return take({Action::GoBack});
  }
  if (!chain_) return lift(position, square);
  if (holds(square)) return point_at_own_square();

  if (auto ways = ways_to(square); !ways.empty()) return ask(Topic::WhichWay, square, std::move(ways));
  const bool own_piece = has(position.pieces(position.side_to_move()), square);
  if (own_piece && !chain_->has_hopped() && !dropped) return lift(position, square);
  // Chess players click the victim. That could be a misclick if it is their own piece, so they are asked.
  std::vector<Option> hops = hops_over(square);
  if (hops.empty()) return chain_->why_not(square);
  if (own_piece) hops.push_back({Action::GoBack});
  return ask(Topic::WhichLanding, square, std::move(hops));
}

Hand::Response Hand::answer(std::size_t option) {
  if (!question_ || option >= question_->options.size()) return Unchanged{};
  return take(question_->options[option]);
}

Hand::Response Hand::stop() {
  if (!chain_ || !chain_->has_hopped() || question_) return Unchanged{};
  return finish(chain_->at(), std::nullopt);
}

void Hand::clear() {
  chain_.reset();
  question_.reset();
}

Hand::Response Hand::lift(const Position& position, Square square) {
  clear();
  auto lifted = Chain::lift(position, square);
  if (!lifted) return lifted.error().reason == Reason::NoPiece ? Response{} : lifted.error();
  if (!has(movable_pieces(position), square))
    return Refusal{Reason::PieceCannotMove, lifted->piece(), square, square};
  chain_ = std::move(*lifted);
  return Unchanged{};
}

Hand::Response Hand::point_at_own_square() {
  if (chain_->has_hopped()) return stop();
  // A piece that wraps can land on the square that it left.
  std::vector<Option> ways = ways_to(chain_->at());
  ways.push_back({Action::PutDown});
  return ask(Topic::WhichWay, chain_->at(), std::move(ways));
}

Hand::Response Hand::take(Option option) {
  const std::optional<Question> asked = std::exchange(question_, std::nullopt);
  switch (option.action) {
    case Action::Step: return finish(option.hop.to, std::nullopt);
    case Action::Promote: return finish(asked->square, option.promotion);
    case Action::PutDown: clear(); break;
    case Action::GoBack:
      if (asked->topic == Topic::Promotion && chain_->has_hopped()) chain_->pop();
      break;
    case Action::Hop: {
      const bool own_king = chain_->position().at(option.hop.over) == Piece{chain_->piece().side, Kind::King};
      const bool confirmed = asked && asked->topic == Topic::OwnKing;
      if (own_king && !confirmed) {
        return ask(Topic::OwnKing, option.hop.over, {{Action::GoBack}, option});
      }
      return make_hop(option.hop);
    }
  }
  return Unchanged{};
}

Hand::Response Hand::make_hop(Hop hop) {
  chain_->push(hop);
  if (chain_->next_hops().empty()) return finish(hop.to, std::nullopt);
  return Hopped{};
}

Hand::Response Hand::finish(Square square, std::optional<Kind> promotion) {
  if (!promotion && chain_->promotes_on(square)) {
    std::vector<Option> options;
    options.reserve(promotion_kinds.size());
    for (const Kind kind : promotion_kinds) options.push_back({.action = Action::Promote, .promotion = kind});
    return ask(Topic::Promotion, square, std::move(options));
  }
  auto move = chain_->has_hopped() ? chain_->finish(promotion) : chain_->step(square, promotion);
  if (!move) return move.error();
  clear();
  return std::move(*move);
}

// A question with one answer is not asked.
Hand::Response Hand::ask(Topic topic, Square square, std::vector<Option> options) {
  if (options.size() == 1) return take(options.front());
  question_ = Question{topic, square, std::move(options)};
  return Unchanged{};
}

std::vector<Option> Hand::ways_to(Square square) const {
  std::vector<Option> ways;
  if (has(chain_->steps(), square)) ways.push_back({Action::Step, {chain_->at(), square, square}});
  for (const Hop& hop : chain_->next_hops()) {
    if (hop.to == square) ways.push_back({Action::Hop, hop});
  }
  return ways;
}

std::vector<Option> Hand::hops_over(Square square) const {
  std::vector<Option> hops;
  for (const Hop& hop : chain_->next_hops()) {
    if (hop.over == square || chain_->position().victim_of(hop) == square) hops.push_back({Action::Hop, hop});
  }
  return hops;
}

}  // namespace hopscope::app
