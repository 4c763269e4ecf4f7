// All of somebody's data as one file, to carry to another device.
#pragma once

#include <map>
#include <string>

#include "app/services/storage.hpp"

namespace hopscope::app {

inline constexpr std::string_view backup_extension = "hopscope";
inline constexpr std::uint64_t largest_backup = std::uint64_t{256} << 20U;

// It is a read-only file system, so that a `Storage` can open its files as it would those on disk.
class Backup final : public Files {
 public:
  // The stored files as they are now, and the text of Study's unsaved games.
  static Result<std::string> write_all(const Files& files, const Folders& stored, const std::string& study);
  Result<void> unpack(std::string_view bytes);

  [[nodiscard]] static Folders folders() { return {.config = "config", .data = "data"}; }
  [[nodiscard]] const std::string& study() const { return study_; }

  [[nodiscard]] Result<std::string> read(const std::string& path, std::uint64_t limit) const override;
  [[nodiscard]] std::optional<FileStamp> stamp(const std::string& path) const override;
  [[nodiscard]] Result<std::vector<FolderEntry>> list(const std::string& folder) const override;
  Result<void> write(const std::string& path, std::string_view /*bytes*/) override { return read_only(path); }
  Result<void> make_folder(const std::string& path) override { return read_only(path); }
  Result<void> make_private_folder(const std::string& path) override { return read_only(path); }
  Result<void> rename(const std::string& from, const std::string& /*to*/) override { return read_only(from); }
  Result<void> remove(const std::string& path) override { return read_only(path); }
  bool claim(const std::string& /*path*/) override { return true; }
  void while_locked(const std::string& /*path*/, const std::function<void()>& work) override { work(); }

 private:
  static Result<void> read_only(const std::string& path) { return fail(path, "a backup cannot be changed"); }

  std::map<std::string, std::string> files_;
  std::string study_;
};

}  // namespace hopscope::app
