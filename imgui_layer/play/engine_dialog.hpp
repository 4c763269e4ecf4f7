// The dialog that gives a seat to somebody else's UCI engine.
#pragma once

#include <string>

#include "app/application.hpp"
#include "app/services/job.hpp"

namespace hopscope::ui {

class EngineDialog {
 public:
  explicit EngineDialog(app::Application& app) : app_(app) {}

  void open();
  void draw();

 private:
  void choose_level();
  void hear_audition();

  app::Application& app_;
  bool open_ = false;
  std::string command_;
  bool focus_command_ = false;
  int seat_ = 1;
  int time_ = 1;
  int level_ = 0;  // pinned, or 0
  bool takes_over_ = false;
  app::Job<Result<std::string>> audition_;
  std::string complaint_;
};

}  // namespace hopscope::ui
