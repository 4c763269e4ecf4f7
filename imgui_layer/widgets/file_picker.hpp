// A dialog for choosing a file to open, or a name to save under.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/services/files.hpp"

namespace hopscope::ui {

struct FileRequest {
  enum class Purpose : std::uint8_t { Open, Save };

  Purpose purpose = Purpose::Open;
  std::string title;
  std::vector<std::string> extensions;  // without dots; saving adds the first to a name that has none
  std::string suggestion;               // a name, which is numbered if it is taken, or a path to start at
};

// It starts in the working folder, and then in whichever it was last left. In a browser, which shows its own
// picker for opening, it asks only for the name to download under.
class FilePicker {
 public:
  explicit FilePicker(const app::Files& files) : files_(files) {}

  void ask(FileRequest request);
  [[nodiscard]] bool is_open() const { return open_; }

  // Call it in every frame, outside any menu. Returns the whole path once, when it has been chosen. A file to
  // open exists, and one to save over has been asked about.
  std::optional<std::string> draw();

 private:
  struct RowClick {
    int row = -1;
    double time = 0;
  };

  [[nodiscard]] bool saving() const { return request_.purpose == FileRequest::Purpose::Save; }
  [[nodiscard]] std::string unused_name(const std::string& name) const;
  [[nodiscard]] bool enter(const std::string& folder);
  void go_to(const std::string& folder);
  void draw_folder_bar();
  void draw_entries();
  void draw_entry(int row, const app::FolderEntry& entry);
  void draw_name_and_buttons();
  void draw_overwrite_question();
  void submit();

  const app::Files& files_;
  FileRequest request_;
  std::string folder_;
  std::vector<app::FolderEntry> entries_;  // those on show, folders first
  std::string name_;
  std::string problem_;
  std::optional<std::string> to_overwrite_;
  std::optional<std::string> chosen_;
  RowClick folder_click_;
  bool open_ = false;
  bool shows_all_ = false;
  bool focus_name_ = false;
};

}  // namespace hopscope::ui
