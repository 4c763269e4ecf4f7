// "Why not this move?": the question, which may be put on the board, and its answer.
#pragma once

#include <optional>
#include <vector>

#include "ai/trace/why_not.hpp"
#include "app/board/cursor.hpp"
#include "app/board/hand.hpp"
#include "app/board/preferences.hpp"
#include "app/board/scene.hpp"
#include "app/engines/engines.hpp"

namespace hopscope::app {

class Inquiry {
 public:
  Inquiry(Cursor& cursor, const Preferences& preferences, Workers& workers, Notices& notices,
          Engines& engines, ai::Trace trace)
      : cursor_(cursor),
        preferences_(preferences),
        workers_(workers),
        notices_(notices),
        engines_(engines),
        trace_(std::move(trace)) {}

  void update();

  // A search that chose no move has nothing to answer for.
  [[nodiscard]] bool can_ask() const { return trace_.result().move.has_value(); }
  [[nodiscard]] const Move& chosen() const { return *trace_.result().move; }
  // Some moves to ask about: the first that the search tried.
  const std::vector<Move>& suggestions();
  void ask(const Move& legal_move);
  void forget();
  [[nodiscard]] bool is_working() const { return job_.pending(); }
  [[nodiscard]] const std::optional<ai::WhyNot>& answer() const { return answer_; }

  // Puts the searched position on the board, where the next move made is asked about rather than played.
  void pick_on_board();
  void stop_picking();
  [[nodiscard]] bool is_picking() const;
  // Whether the board shows the question or its answer.
  [[nodiscard]] bool has_the_board() const;
  [[nodiscard]] const Hand& hand() const { return hand_; }
  void press(Square square) { respond(hand_.point_at(root(), square)); }
  void release(Square square);
  void choose(std::size_t option) { respond(hand_.answer(option)); }
  void stop_chain() { respond(hand_.stop()); }
  void decorate(Scene& scene) const;

 private:
  [[nodiscard]] const Position& root() const { return trace_.history().position(); }
  void start();
  void respond(const Hand::Response& response);

  Cursor& cursor_;
  const Preferences& preferences_;
  Workers& workers_;
  Notices& notices_;
  Engines& engines_;
  ai::Trace trace_;
  std::vector<Move> suggestions_;
  Hand hand_;
  std::optional<ai::WhyNot> answer_;
  std::optional<Move> asked_;
  std::optional<EngineProfile> analyst_;  // that it was put to
  Job<Result<ai::WhyNot>> job_;
};

}  // namespace hopscope::app
