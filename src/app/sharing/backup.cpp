#include "app/sharing/backup.hpp"

#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

constexpr std::string_view backup_format = "hopscope-data";
constexpr int backup_version = 1;

// Paths and the drafts of a study mean nothing on another device.
bool belongs_in_backup(std::string_view name) {
  return name.ends_with(".json") && !name.starts_with("recent-files") && !name.starts_with("unsaved-study");
}

Result<void> pack_folder(const Files& files, const std::string& folder, const std::string& as,
                         nlohmann::json& packed) {
  if (folder.empty() || !files.stamp(folder)) return {};
  const auto entries = files.list(folder);
  if (!entries) return fail(entries.error());
  for (const FolderEntry& entry : *entries) {
    const std::string path = folder + '/' + entry.name;
    const std::string packed_path = as + '/' + entry.name;
    if (entry.is_folder) {
      if (auto inner = pack_folder(files, path, packed_path, packed); !inner) return inner;
    } else if (belongs_in_backup(entry.name)) {
      const auto bytes = files.read(path, largest_backup);
      if (!bytes) return fail(bytes.error());
      packed[packed_path] = *bytes;
    }
  }
  return {};
}

}  // namespace

Result<std::string> Backup::write_all(const Files& files, const Folders& stored, const std::string& study) {
  auto packed = nlohmann::json::object();
  return pack_folder(files, stored.config, folders().config, packed)
      .and_then([&] { return pack_folder(files, stored.data, folders().data, packed); })
      .map([&] {
        const nlohmann::json content{
            {"format", backup_format}, {"version", backup_version}, {"files", packed}, {"study", study}};
        return content.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
      });
}

Result<void> Backup::unpack(std::string_view bytes) {
  return read_versioned(bytes, backup_version, [&](const nlohmann::json& content) -> Result<void> {
    if (content.value("format", "") != backup_format) return fail("", "it is not a file of Hopscope's data");
    content.at("files").get_to(files_);
    content.at("study").get_to(study_);
    return {};
  });
}

Result<std::string> Backup::read(const std::string& path, std::uint64_t /*limit*/) const {
  const auto found = files_.find(path);
  if (found == files_.end()) return fail(path, "the backup has no such file");
  return found->second;
}

std::optional<FileStamp> Backup::stamp(const std::string& path) const {
  if (const auto file = files_.find(path); file != files_.end())
    return FileStamp{.size = file->second.size()};
  const auto inside = files_.lower_bound(path + '/');
  return inside != files_.end() && inside->first.starts_with(path + '/') ? std::optional(FileStamp{})
                                                                         : std::nullopt;
}

Result<std::vector<FolderEntry>> Backup::list(const std::string& folder) const {
  std::vector<FolderEntry> entries;
  for (const auto& [path, bytes] : files_) {
    if (path == folder + '/' + file_name(path))
      entries.push_back({.name = file_name(path), .size = bytes.size()});
  }
  return entries;
}

}  // namespace hopscope::app
