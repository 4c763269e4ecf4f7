// Study's dealings with files: the File menu, the pickers, and the questions that guard unsaved work.
#pragma once

#include "imgui_layer/study/study_view.hpp"
#include "imgui_layer/widgets/file_picker.hpp"

namespace hopscope::ui {

class FileDialogs {
 public:
  explicit FileDialogs(const StudyDeps& deps)
      : deps_(deps), study_(deps.study), filing_(study_.filing()), picker_(deps.files) {}

  void menu_items();
  void take_keys();
  void draw();
  // A card on the board while a file opens or saves.
  void draw_activity(const Rect& board);
  void open(const std::string& path);

 private:
  [[nodiscard]] bool active() const { return deps_.board.is_in(app::ModeId::Study); }
  void new_game();
  void pick_file_to_open();
  void recent_menu();
  void draw_picker();
  // A dialog that is open for as long as the question is. Closing it cancels.
  void ask(app::Filing::Question question, std::string_view title, float width,
           const std::function<void()>& content);
  void draw_encoding_question();
  void draw_utf8_question();
  void draw_unsaved_question();
  void draw_changed_question();

  const StudyDeps& deps_;
  app::Study& study_;
  app::Filing& filing_;
  FilePicker picker_;
  bool picker_is_saving_ = false;
};

}  // namespace hopscope::ui
