#include "imgui_layer/browser/browser_files.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

namespace hopscope::ui {
namespace {

std::string with_slash(const std::string& folder) { return folder.ends_with('/') ? folder : folder + '/'; }

std::int64_t milliseconds_now() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

}  // namespace

void BrowserFiles::adopt(const std::string& path, std::string bytes, double modified_ms) {
  const std::scoped_lock lock(mutex_);
  files_[path] = {std::make_shared<const std::string>(std::move(bytes)),
                  static_cast<std::int64_t>(modified_ms)};
}

void BrowserFiles::forget(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  files_.erase(path);
}

Result<BrowserFiles::File> BrowserFiles::find(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  const auto found = files_.find(path);
  if (found == files_.end()) return fail(path, "the browser has no such file");
  return found->second;
}

Result<std::string> BrowserFiles::read(const std::string& path, std::uint64_t limit) const {
  return find(path).and_then([&](const File& file) -> Result<std::string> {
    if (file.bytes->size() > limit) return fail(path, fmt::format("it is larger than {} bytes", limit));
    return *file.bytes;
  });
}

Result<void> BrowserFiles::write(const std::string& path, std::string_view bytes) {
  File file{std::make_shared<const std::string>(bytes)};
  {
    const std::scoped_lock lock(mutex_);
    File& kept = files_[path];
    // Two writes in one millisecond must still differ in their stamps.
    file.modified_ms = std::max(milliseconds_now(), kept.modified_ms + 1);
    kept = file;
  }
  page_.post([this, path = path, file] {
    const std::span content(reinterpret_cast<const std::uint8_t*>(file.bytes->data()), file.bytes->size());
    page_.call("write", path, Page::view(content), static_cast<double>(file.modified_ms));
  });
  return {};
}

Result<void> BrowserFiles::rename(const std::string& from, const std::string& to) {
  return find(from).and_then([&](const File& file) { return write(to, *file.bytes); }).and_then([&] {
    return remove(from);
  });
}

Result<void> BrowserFiles::remove(const std::string& path) {
  forget(path);
  page_.post([this, path = path] { page_.call("remove", path); });
  return {};
}

std::optional<app::FileStamp> BrowserFiles::stamp(const std::string& path) const {
  if (const auto file = find(path)) return file->stamp();
  const std::string folder = with_slash(path);
  const std::scoped_lock lock(mutex_);
  const auto within = files_.lower_bound(folder);
  const bool is_folder = path == "/" || (within != files_.end() && within->first.starts_with(folder));
  return is_folder ? std::optional(app::FileStamp{}) : std::nullopt;
}

Result<std::vector<app::FolderEntry>> BrowserFiles::list(const std::string& folder) const {
  if (find(folder) || !stamp(folder)) return fail(folder, "there is no such folder");
  const std::string start = with_slash(folder);
  std::vector<app::FolderEntry> entries;
  const std::scoped_lock lock(mutex_);
  for (auto at = files_.lower_bound(start); at != files_.end() && at->first.starts_with(start); ++at) {
    const std::string rest = at->first.substr(start.size());
    const std::string name = rest.substr(0, rest.find('/'));
    const auto [size, modified_ns] = at->second.stamp();
    if (entries.empty() || entries.back().name != name)
      entries.push_back({name, name != rest, size, modified_ns});
  }
  return entries;
}

}  // namespace hopscope::ui
