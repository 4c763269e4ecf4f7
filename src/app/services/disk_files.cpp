#include "app/services/disk_files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hopscope::app {
namespace {

struct StreamCloser {
  void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

std::error_code last_system_error() { return {errno, std::generic_category()}; }

Result<void> outcome_at(const std::string& path, std::error_code error) {
  if (error) return fail(path, error.message());
  return {};
}

tl::unexpected<Fault> over_the_limit(const std::string& path, std::uint64_t limit) {
  constexpr std::uint64_t mebibyte = 1U << 20U;
  return fail(path, limit >= mebibyte ? fmt::format("it is larger than the limit of {} MiB", limit / mebibyte)
                                      : fmt::format("it is larger than the limit of {} bytes", limit));
}

// Never empties the file, which somebody else may hold.
Stream open_to_lock(const std::string& path) { return Stream(std::fopen(path.c_str(), "abe")); }

// A file has one draft, so one that a killed program left behind is used up by the next save. The lock keeps
// two writers apart. Where the file system has no locks, the draft is used without.
Stream open_draft(const std::string& path) {
  for (;;) {
    Stream draft = open_to_lock(path);
    if (!draft || ::flock(::fileno(draft.get()), LOCK_EX) != 0) return draft;
    // The writer that was waited for will have renamed it.
    struct stat held{};
    struct stat named{};
    if (::fstat(::fileno(draft.get()), &held) != 0) return nullptr;
    if (::stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino) return draft;
  }
}

// Writes through to the disk, with the permissions of the file that is to be replaced.
std::error_code write_through(std::FILE* draft, std::string_view bytes, const std::string& replaced) {
  if (struct stat old{}; ::stat(replaced.c_str(), &old) == 0) ::fchmod(::fileno(draft), old.st_mode);
  const bool written = ::ftruncate(::fileno(draft), 0) == 0 &&
                       (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), draft) == bytes.size()) &&
                       std::fflush(draft) == 0 && ::fsync(::fileno(draft)) == 0;
  return written ? std::error_code() : last_system_error();
}

}  // namespace

Result<std::string> DiskFiles::read(const std::string& path, std::uint64_t limit) const {
  const Stream stream(std::fopen(path.c_str(), "rbe"));
  if (!stream) return fail(path, last_system_error().message());
  const std::uint64_t size = stamp(path).value_or(FileStamp{}).size;
  if (size > limit) return over_the_limit(path, limit);

  std::string bytes;
  bytes.reserve(size);
  std::array<char, 1U << 16U> block{};
  while (std::feof(stream.get()) == 0) {
    const std::size_t got = std::fread(block.data(), 1, block.size(), stream.get());
    if (std::ferror(stream.get()) != 0) return fail(path, last_system_error().message());
    if (bytes.size() + got > limit) return over_the_limit(path, limit);
    bytes.append(block.data(), got);
  }
  return bytes;
}

Result<void> DiskFiles::write(const std::string& path, std::string_view bytes) {
  // Through a symbolic link, it is the file behind the link that is replaced.
  std::error_code error;
  const std::string target = std::filesystem::weakly_canonical(path, error).string();
  if (error) return outcome_at(path, error);
  // Renaming would replace a read-only file, a device or a folder as readily as any other.
  if (std::filesystem::exists(target, error)) {
    if (!std::filesystem::is_regular_file(target, error)) return fail(path, "it is not an ordinary file");
    if (::access(target.c_str(), W_OK) != 0) return outcome_at(path, last_system_error());
  }

  const std::string draft = target + ".hopscope-draft";
  const Stream stream = open_draft(draft);
  if (!stream) return outcome_at(path, last_system_error());
  error = write_through(stream.get(), bytes, target);
  if (!error) std::filesystem::rename(draft, target, error);
  if (error) ::unlink(draft.c_str());
  return outcome_at(path, error);
}

Result<void> DiskFiles::make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return outcome_at(path, error);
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

std::optional<FileStamp> DiskFiles::stamp(const std::string& path) const {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{.size = static_cast<std::uint64_t>(status.st_size),
                   .modified_ns = status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

Result<std::vector<FolderEntry>> DiskFiles::list(const std::string& folder) const {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unreadable;
    entries.push_back({.name = entry->path().filename().string(),
                       .is_folder = entry->is_directory(unreadable),
                       .size = stamp(entry->path().string()).value_or(FileStamp{}).size});
  }
  if (error) return fail(folder, error.message());
  return entries;
}

}  // namespace hopscope::app
