#include "posix/disk_files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <system_error>

#include <sys/file.h>
#include <sys/stat.h>

#include "app/services/bounded_read.hpp"
#include "posix/descriptor.hpp"
#include "posix/replace_file.hpp"

namespace hopscope::posix {
namespace {

struct StreamCloser {
  void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

Result<void> outcome_at(const std::string& path, std::error_code error) {
  if (error) return fail(path, error.message());
  return {};
}

// Never empties the file, which somebody else may hold.
Stream open_to_lock(const std::string& path) { return Stream(std::fopen(path.c_str(), "abe")); }

}  // namespace

Result<std::string> DiskFiles::read(const std::string& path, std::uint64_t limit) const {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return fail(path, last_system_error().message());
  return app::bounded_read(stream, path, limit, stamp(path).value_or(app::FileStamp{}).size);
}

Result<void> DiskFiles::write(const std::string& path, std::string_view bytes) {
  return replace_file(path, bytes);
}

Result<void> DiskFiles::make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return outcome_at(path, error);
}

Result<void> DiskFiles::make_private_folder(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return {};
  if (const std::filesystem::path above = std::filesystem::path(path).parent_path(); !above.empty()) {
    if (Result<void> made = make_private_folder(above.string()); !made) return made;
  }
  if (::mkdir(path.c_str(), S_IRWXU) == 0) return outcome_at(path, sync_name(path));
  if (errno != EEXIST) return outcome_at(path, last_system_error());
  // Another window may have been quicker.
  return std::filesystem::is_directory(path, error) ? Result<void>() : fail(path, "it is not a folder");
}

Result<void> DiskFiles::rename(const std::string& from, const std::string& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return outcome_at(from, error);
}

Result<void> DiskFiles::remove(const std::string& path) {
  std::error_code error;
  std::filesystem::remove(path, error);
  return outcome_at(path, error);
}

bool DiskFiles::claim(const std::string& path) {
  const std::scoped_lock lock(claims_mutex_);
  if (claims_.contains(path)) return true;
  Stream stream = open_to_lock(path);
  if (!stream) return true;
  if (::flock(::fileno(stream.get()), LOCK_EX | LOCK_NB) != 0) return errno != EWOULDBLOCK;
  claims_[path] = std::move(stream);
  return true;
}

void DiskFiles::while_locked(const std::string& path, const std::function<void()>& work) {
  const Descriptor file(path, O_RDWR | O_CREAT);
  if (file) file.lock();
  work();
}

std::optional<app::FileStamp> DiskFiles::stamp(const std::string& path) const {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return app::FileStamp{.size = static_cast<std::uint64_t>(status.st_size),
                        .modified_ns = status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

Result<std::vector<app::FolderEntry>> DiskFiles::list(const std::string& folder) const {
  std::vector<app::FolderEntry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unreadable;
    const app::FileStamp found = stamp(entry->path().string()).value_or(app::FileStamp{});
    entries.push_back({.name = entry->path().filename().string(),
                       .is_folder = entry->is_directory(unreadable),
                       .size = found.size,
                       .modified_ns = found.modified_ns});
  }
  if (error) return fail(folder, error.message());
  return entries;
}

}  // namespace hopscope::posix
