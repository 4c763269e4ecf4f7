// What the program remembers between runs: versioned JSON files under the XDG directories.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "app/services/files.hpp"
#include "app/services/notices.hpp"

namespace hopscope::app {

struct Folders {
  std::string config;  // settings
  std::string data;    // games and progress
  std::string cache;   // what can be made again

  // From the XDG variables and HOME. Empty where the environment gives no answer.
  static Folders from_environment();
};

struct StoredFile {
  std::string Folders::* folder = &Folders::data;
  std::string name;
  int version = 1;  // the newest that this program reads, and the one that it writes
};

class Storage {
 public:
  enum class Access : std::uint8_t { ReadWrite, ReadOnly };
  // It may let a JSON type error escape: that counts as damage too.
  using Reader = std::function<Result<void>(const nlohmann::json& content)>;

  Storage(Files& files, Folders folders, Access access, Notices& notices)
      : files_(files), folders_(std::move(folders)), access_(access), notices_(notices) {}

  // Gives the file to `read`, and returns whether that went well. A damaged or newer file is kept aside under
  // another name and reported; if it cannot be moved, it is left alone from then on.
  bool load(const StoredFile& file, const Reader& read);
  // Adds the version to `content`, an object. The first failure is reported, and the program goes on. Returns
  // whether the file was written.
  bool save(const StoredFile& file, nlohmann::json content);
  void erase(const StoredFile& file);
  [[nodiscard]] std::optional<FileStamp> stamp(const StoredFile& file) const;
  [[nodiscard]] bool exists(const StoredFile& file) const { return stamp(file).has_value(); }
  // Makes the file this window's until it closes. It fails if the file is another window's.
  bool claim(const StoredFile& file);
  // Does `work` while no other window does any under the same lock.
  void while_locked(const StoredFile& lock, const std::function<void()>& work);
  // Empty if there is no such folder.
  [[nodiscard]] std::vector<FolderEntry> list(const StoredFile& folder) const;

  [[nodiscard]] const Folders& folders() const { return folders_; }
  [[nodiscard]] std::string path(const StoredFile& file) const;

 private:
  [[nodiscard]] bool may_write(const StoredFile& file) const;
  Result<void> make_folder_for(const StoredFile& file);
  void keep_aside(const StoredFile& file, const Fault& fault);

  Files& files_;
  Folders folders_;
  Access access_;
  Notices& notices_;
  std::set<std::string> untouchable_;
  bool failure_reported_ = false;
};

// Gives JSON to `read`, unless it is damaged, has no version or is newer than this program.
Result<void> read_versioned(std::string_view bytes, int newest_version, const Storage::Reader& read);

}  // namespace hopscope::app
