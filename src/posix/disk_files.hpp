// Files on a POSIX disk.
#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <mutex>

#include "app/services/files.hpp"

namespace hopscope::posix {

class DiskFiles : public app::Files {
 public:
  [[nodiscard]] Result<std::string> read(const std::string& path, std::uint64_t limit) const override;
  Result<void> write(const std::string& path, std::string_view bytes) override;
  Result<void> make_folder(const std::string& path) override;
  Result<void> make_private_folder(const std::string& path) override;
  Result<void> rename(const std::string& from, const std::string& to) override;
  Result<void> remove(const std::string& path) override;
  bool claim(const std::string& path) override;
  void while_locked(const std::string& path, const std::function<void()>& work) override;
  [[nodiscard]] std::optional<app::FileStamp> stamp(const std::string& path) const override;
  [[nodiscard]] Result<std::vector<app::FolderEntry>> list(const std::string& folder) const override;

 private:
  std::mutex claims_mutex_;
  std::map<std::string, std::shared_ptr<std::FILE>> claims_;
};

}  // namespace hopscope::posix
