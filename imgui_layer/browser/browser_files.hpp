// Files in a browser. All are held in memory, and the page keeps a copy of each in its storage. Those
// directly in "/" are the user's documents: writing one also downloads it.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "app/services/files.hpp"
#include "imgui_layer/browser/page.hpp"

namespace hopscope::ui {

class BrowserFiles final : public app::Files {
 public:
  explicit BrowserFiles(Page& page) : page_(page) {}

  // What the page has read from its storage, or has heard from another tab.
  void adopt(const std::string& path, std::string bytes, double modified_ms);
  void forget(const std::string& path);

  [[nodiscard]] Result<std::string> read(const std::string& path, std::uint64_t limit) const override;
  Result<void> write(const std::string& path, std::string_view bytes) override;
  // A folder is there for as long as a file is in it.
  Result<void> make_folder(const std::string& /*path*/) override { return {}; }
  Result<void> make_private_folder(const std::string& /*path*/) override { return {}; }
  Result<void> rename(const std::string& from, const std::string& to) override;
  Result<void> remove(const std::string& path) override;
  bool claim(const std::string& path) override { return page_.call<bool>("claim", path); }
  // A page cannot wait. It hears from other tabs only between frames, so nothing changes during `work`.
  void while_locked(const std::string& /*path*/, const std::function<void()>& work) override { work(); }
  [[nodiscard]] std::optional<app::FileStamp> stamp(const std::string& path) const override;
  [[nodiscard]] Result<std::vector<app::FolderEntry>> list(const std::string& folder) const override;

 private:
  struct File {
    std::shared_ptr<const std::string> bytes;
    std::int64_t modified_ms = 0;

    [[nodiscard]] app::FileStamp stamp() const { return {bytes->size(), modified_ms * 1'000'000}; }
  };

  [[nodiscard]] Result<File> find(const std::string& path) const;

  Page& page_;
  mutable std::mutex mutex_;
  std::map<std::string, File> files_;
};

}  // namespace hopscope::ui
