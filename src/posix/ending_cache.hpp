// Ending tables as files in a cache folder: each one Zstandard frame, with its checksum.
#pragma once

#include <memory>
#include <string>

#include "ai/endings/store.hpp"
#include "app/services/storage.hpp"

namespace hopscope::posix {

// Null where there is no cache folder. A read-only cache takes every write in silence.
std::shared_ptr<ai::endings::Store> ending_cache(const app::Folders& folders, app::Storage::Access access);

}  // namespace hopscope::posix
