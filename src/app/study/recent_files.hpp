// The files that were last opened or saved, kept between runs.
#pragma once

#include <string>
#include <vector>

#include "app/services/storage.hpp"

namespace hopscope::app {

class RecentFiles {
 public:
  explicit RecentFiles(Storage& storage);

  // The newest first.
  [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }
  // Puts a file first, or if it is not there, takes it off the list.
  void note(const std::string& path, bool is_there);

 private:
  void load();

  Storage& storage_;
  std::vector<std::string> paths_;
};

}  // namespace hopscope::app
