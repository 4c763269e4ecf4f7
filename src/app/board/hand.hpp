// The move that a person is putting together, one square at a time.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "rules/play/chain.hpp"

namespace hopscope::app {

// One answer to a question that a square alone cannot settle.
struct Option {
  enum class Action : std::uint8_t { Step, Hop, Promote, PutDown, GoBack };

  Action action{};
  Hop hop;
  Kind promotion{};
};

struct Question {
  enum class Topic : std::uint8_t { WhichWay, WhichLanding, Promotion, OwnKing };

  Topic topic{};
  Square square{};
  std::vector<Option> options;
};

class Hand {
 public:
  struct Unchanged {};
  struct Hopped {};  // and the chain goes on
  // What a square led to: nothing to tell, a hop, a finished move, or a refusal.
  using Response = std::variant<Unchanged, Hopped, Move, Refusal>;

  [[nodiscard]] const std::optional<Chain>& chain() const { return chain_; }
  [[nodiscard]] const std::optional<Question>& question() const { return question_; }
  [[nodiscard]] bool holds(Square square) const { return chain_ && chain_->at() == square; }
  [[nodiscard]] bool may_stop() const { return chain_ && chain_->may_stop() && !question_; }

  // Lifts, places, hops, stops or puts down, whichever the square means. A piece that is `dropped` on another
  // of its side is not exchanged for it, as it would be by a click.
  Response point_at(const Position& position, Square square, bool dropped = false);
  Response answer(std::size_t option);
  Response stop();
  void clear();

 private:
  using Action = Option::Action;
  using Topic = Question::Topic;

  Response lift(const Position& position, Square square);
  Response point_at_own_square();
  Response take(Option option);
  Response make_hop(Hop hop);
  Response finish(Square square, std::optional<Kind> promotion);
  Response ask(Topic topic, Square square, std::vector<Option> options);
  [[nodiscard]] std::vector<Option> ways_to(Square square) const;
  [[nodiscard]] std::vector<Option> hops_over(Square square) const;

  std::optional<Chain> chain_;
  std::optional<Question> question_;
};

}  // namespace hopscope::app
