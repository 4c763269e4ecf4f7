// A mode that waits for an answer, as a lesson does, on any position.
#pragma once

#include <utility>

#include "app/board/feature.hpp"

namespace hopscope::test {

class Riddle final : public app::Mode {
 public:
  explicit Riddle(History line) : line_(std::move(line)) {}
  [[nodiscard]] app::ModeId id() const override { return app::ModeId::Study; }
  [[nodiscard]] const History& history() const override { return line_; }
  void enter(Game /*game*/) override {}
  void choose_game(Game /*game*/) override {}
  [[nodiscard]] bool may_move() const override { return true; }
  void play(const Move& legal_move) override { line_.play(legal_move); }
  [[nodiscard]] bool hides_answers() const override { return true; }

 private:
  History line_;
};

}  // namespace hopscope::test
