// Gives a file new contents, so that it stays the file that it was and a crash loses nothing.
#pragma once

#include <filesystem>
#include <string_view>

#include "rules/basics/fault.hpp"

namespace hopscope::posix {

// At every moment `path` leads to the old contents or the new, whole. The file keeps its hard links, owner,
// group, permissions and extended attributes, and a symbolic link to it stays a link.
Result<void> replace_file(const std::string& path, std::string_view bytes);

// Makes a new or changed name last through a power cut, by syncing the folder that holds it.
std::error_code sync_name(const std::filesystem::path& path);

}  // namespace hopscope::posix
