// Typing an engine's command, and starting the engine to see that it answers.
#pragma once

#include <optional>
#include <string>

#include "app/engines/engines.hpp"

namespace hopscope::ui {

class CommandField {
 public:
  explicit CommandField(app::Engines& engines) : engines_(engines) {}

  void show(std::string command);
  // Returns whether Enter was pressed on a command that can be tried.
  bool draw();
  void draw_complaint() const;
  [[nodiscard]] const std::string& command() const { return command_; }

  [[nodiscard]] bool may_try() const;
  void try_it(Game game);
  void give_up() { probe_ = {}; }
  // Shows that the engine is being started. Returns its answer, once; the engine is then remembered.
  std::optional<ai::Introduction> await_answer();

 private:
  app::Engines& engines_;
  std::string command_;
  bool takes_focus_ = false;
  app::Job<Result<ai::Introduction>> probe_;
  std::string complaint_;
};

}  // namespace hopscope::ui
