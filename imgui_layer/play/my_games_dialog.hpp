// The list of every game that has been played at a table, to review, continue, export or delete.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/table/kept_games.hpp"
#include "imgui_layer/play/play_view.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

class MyGamesDialog {
 public:
  explicit MyGamesDialog(const PlayDeps& deps) : deps_(deps) {}

  void open();
  void draw();

 private:
  // A game is read when its row is first seen, so a long list opens as soon as a short one.
  struct Row {
    app::KeptEntry entry;
    bool is_read = false;
    std::string title;
    std::string detail;
    std::string state;
    Tone tone = Tone::Plain;
    bool is_under_way = false;
  };

  const Row& read_row(int index);
  void draw_rows();
  void draw_row(int index);
  void take_keys();
  void draw_buttons();
  void draw_delete_question();
  void choose(int index);
  void resume();
  bool open_in_study();
  void review();
  void ask_to_export(bool all);
  void export_to(const std::string& path);

  const PlayDeps& deps_;
  std::vector<Row> rows_;
  FilePicker picker_{deps_.files};
  std::vector<app::KeptId> to_export_;
  std::optional<app::TableGame> to_review_;  // once Study has it: unsaved work there is asked about first
  int chosen_ = 0;
  bool open_ = false;
  bool scrolls_to_chosen_ = false;
  bool is_deleting_ = false;
};

}  // namespace hopscope::ui
