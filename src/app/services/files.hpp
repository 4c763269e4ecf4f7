// The file system, as far as the program needs it. Every fault's place is the path. Safe to call from any
// thread.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/basics/fault.hpp"

namespace hopscope::app {

// Enough to tell that a file has been changed.
struct FileStamp {
  std::uint64_t size = 0;
  std::int64_t modified_ns = 0;

  friend bool operator==(FileStamp, FileStamp) = default;
};

struct FolderEntry {
  std::string name;
  bool is_folder = false;
  std::uint64_t size = 0;
  std::int64_t modified_ns = 0;
};

// The last part of a path.
inline std::string file_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

class Files {
 public:
  Files() = default;
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  virtual ~Files() = default;

  // A file larger than `limit` bytes is refused without being read.
  [[nodiscard]] virtual Result<std::string> read(const std::string& path, std::uint64_t limit) const = 0;
  // Atomic: whatever happens, the file is afterwards the old one or the new one, whole. The bytes are read
  // back before they replace the old ones.
  virtual Result<void> write(const std::string& path, std::string_view bytes) = 0;
  virtual Result<void> make_folder(const std::string& path) = 0;
  // The same, but each folder that has to be made is for its owner alone.
  virtual Result<void> make_private_folder(const std::string& path) = 0;
  virtual Result<void> rename(const std::string& from, const std::string& to) = 0;
  virtual Result<void> remove(const std::string& path) = 0;
  // Locks a file, making it if need be, for as long as this program runs. It fails only if another program
  // has.
  virtual bool claim(const std::string& path) = 0;
  // Waits for the lock of a file, making it if need be, and holds it for the length of `work`.
  virtual void while_locked(const std::string& path, const std::function<void()>& work) = 0;
  // Nothing if there is no such file.
  [[nodiscard]] virtual std::optional<FileStamp> stamp(const std::string& path) const = 0;
  [[nodiscard]] virtual Result<std::vector<FolderEntry>> list(const std::string& folder) const = 0;
};

}  // namespace hopscope::app
