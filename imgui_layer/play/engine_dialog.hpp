// The dialog that gives a seat to somebody else's UCI engine.
#pragma once

#include <string>

#include "app/table/table.hpp"

namespace hopscope::ui {

class EngineDialog {
 public:
  EngineDialog(app::Table& table, app::Settings& settings) : table_(table), settings_(settings) {}

  void open();
  void draw();

 private:
  void choose_level();
  void take_probe_result();

  app::Table& table_;
  app::Settings& settings_;
  bool open_ = false;
  std::string command_;
  bool focus_command_ = false;
  int seat_ = 1;
  int time_ = 1;
  int level_ = 0;  // pinned, or 0
  bool takes_over_ = false;
  app::Job<Result<std::string>> probe_;
  std::string complaint_;
};

}  // namespace hopscope::ui
