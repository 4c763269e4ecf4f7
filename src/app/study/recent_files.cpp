#include "app/study/recent_files.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

constexpr std::size_t most_recent_files = 10;

StoredFile recent_files_file() { return {.name = "recent-files.json"}; }

}  // namespace

RecentFiles::RecentFiles(Storage& storage) : storage_(storage) { load(); }

void RecentFiles::load() {
  storage_.load(recent_files_file(), [&](const nlohmann::json& content) {
    paths_ = content.at("paths").get<std::vector<std::string>>();
    return Result<void>();
  });
}

void RecentFiles::note(const std::string& path, bool is_there) {
  load();  // Another window may have added to it.
  const std::vector<std::string> before = paths_;
  std::erase(paths_, path);
  if (is_there) paths_.insert(paths_.begin(), path);
  paths_.resize(std::min(paths_.size(), most_recent_files));
  if (paths_ != before) storage_.save(recent_files_file(), {{"paths", paths_}});
}

}  // namespace hopscope::app
