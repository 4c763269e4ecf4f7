// Unsaved work in Study, kept in case the program does not end well. Each open window keeps a file of its
// own.
#pragma once

#include <optional>

#include "app/services/storage.hpp"
#include "app/study/document.hpp"

namespace hopscope::app {

class Recovery {
 public:
  Recovery(const Files& files, Storage& storage, Notices& notices)
      : files_(files), storage_(storage), notices_(notices) {}

  // What a window that is no longer open left behind: the work in its file as before or, if that file has
  // changed or gone, the edited games by themselves.
  std::optional<Document> recover();
  // Keeps the games that differ from their file. With none, it removes what was kept.
  void keep(const Document& document);

 private:
  [[nodiscard]] std::optional<StoredFile> claim_file(bool with_work);

  const Files& files_;
  Storage& storage_;
  Notices& notices_;
  std::optional<StoredFile> file_;
};

}  // namespace hopscope::app
