#include "app/services/storage.hpp"

#include <cstdlib>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

constexpr std::uint64_t largest_stored_file = 512U << 20U;

// The XDG specification has relative paths ignored.
std::string xdg_folder(const char* variable, std::string_view below_home) {
  const auto absolute = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): read before any thread starts
    return std::string(value != nullptr && value[0] == '/' ? value : "");
  };
  if (const std::string set = absolute(variable); !set.empty()) return set + "/hopscope";
  const std::string home = absolute("HOME");
  return home.empty() ? "" : fmt::format("{}/{}/hopscope", home, below_home);
}

}  // namespace

Result<void> read_versioned(std::string_view bytes, int newest_version, const Storage::Reader& read) {
  try {
    const auto content = nlohmann::json::parse(bytes);
    if (!content.is_object() || !content.contains("version") || !content["version"].is_number_unsigned()) {
      return fail("", "it has no format version");
    }
    if (const std::uint64_t version = content["version"]; std::cmp_greater(version, newest_version)) {
      return fail("", fmt::format("a newer Hopscope wrote it (format {}, and this one reads up to {})",
                                  version, newest_version));
    }
    return read(content);
  } catch (const nlohmann::json::parse_error& error) {
    return fail(fmt::format("byte {}", error.byte), "it is not valid JSON");
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    return fail("", std::string(what.substr(what.find(' ') + 1)));
  }
}

Folders Folders::from_environment() {
  return {.config = xdg_folder("XDG_CONFIG_HOME", ".config"),
          .data = xdg_folder("XDG_DATA_HOME", ".local/share"),
          .cache = xdg_folder("XDG_CACHE_HOME", ".cache")};
}

bool Storage::load(const StoredFile& file, const Reader& read) {
  if (!exists(file) || untouchable_.contains(path(file))) return false;
  const auto bytes = files_.read(path(file), largest_stored_file);
  const Result<void> loaded =
      bytes ? read_versioned(*bytes, file.version, read) : fail("", bytes.error().cause);
  if (!loaded) keep_aside(file, loaded.error());
  return loaded.has_value();
}

bool Storage::save(const StoredFile& file, nlohmann::json content) {
  if (!may_write(file)) return false;
  content["version"] = file.version;
  Result<void> saved = make_folder_for(file);
  if (saved)
    saved = files_.write(path(file),
                         content.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
  if (!saved && !std::exchange(failure_reported_, true)) {
    notices_.report(fmt::format("Hopscope cannot save ({}). Play goes on, but it will not be remembered.",
                                saved.error().message()));
  }
  return saved.has_value();
}

void Storage::erase(const StoredFile& file) {
  if (!may_write(file) || !exists(file)) return;
  if (const auto removed = files_.remove(path(file)); !removed) notices_.report(removed.error().message());
}

std::optional<FileStamp> Storage::stamp(const StoredFile& file) const {
  return (folders_.*file.folder).empty() ? std::nullopt : files_.stamp(path(file));
}

bool Storage::claim(const StoredFile& file) {
  // What cannot be written needs no guarding.
  return !may_write(file) || !make_folder_for(file) || files_.claim(path(file) + ".lock");
}

void Storage::while_locked(const StoredFile& lock, const std::function<void()>& work) {
  may_write(lock) && make_folder_for(lock) ? files_.while_locked(path(lock), work) : work();
}

std::vector<FolderEntry> Storage::list(const StoredFile& folder) const {
  if (!exists(folder)) return {};
  auto listed = files_.list(path(folder));
  if (!listed) notices_.report(listed.error().message());
  return std::move(listed).value_or(std::vector<FolderEntry>());
}

std::string Storage::path(const StoredFile& file) const { return folders_.*file.folder + "/" + file.name; }

bool Storage::may_write(const StoredFile& file) const {
  return access_ == Access::ReadWrite && !untouchable_.contains(path(file));
}

Result<void> Storage::make_folder_for(const StoredFile& file) {
  if ((folders_.*file.folder).empty()) return fail("HOME", "it is not set");
  const std::string whole = path(file);
  return files_.make_private_folder(whole.substr(0, whole.rfind('/')));
}

void Storage::keep_aside(const StoredFile& file, const Fault& fault) {
  std::string aside = path(file) + ".kept";
  for (int copy = 2; files_.stamp(aside); ++copy) aside = fmt::format("{}.kept-{}", path(file), copy);
  const bool moved = may_write(file) && files_.rename(path(file), aside);
  if (!moved) untouchable_.insert(path(file));
  notices_.report(fmt::format("{} could not be opened: {}. It is kept as {}.", file.name, fault.message(),
                              moved ? aside : path(file)));
}

}  // namespace hopscope::app
