#include "posix/ending_cache.hpp"

#include <zstd.h>

#include "posix/disk_files.hpp"

namespace hopscope::posix {
namespace {

class EndingCache : public ai::endings::Store {
 public:
  EndingCache(std::string folder, bool writes) : folder_(std::move(folder)), writes_(writes) {}

  [[nodiscard]] bool has(const std::string& name) const override {
    return files_.stamp(path_of(name)).has_value();
  }

  [[nodiscard]] bool read(const std::string& name, std::span<std::uint8_t> bytes) const override {
    const Result<std::string> packed = files_.read(path_of(name), ZSTD_compressBound(bytes.size()));
    return packed &&
           ZSTD_decompress(bytes.data(), bytes.size(), packed->data(), packed->size()) == bytes.size();
  }

  Result<void> write(const std::string& name, std::span<const std::uint8_t> bytes) override {
    if (!writes_) return {};
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    // Not filled in advance, so that only the part that is used takes memory.
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);  // NOLINT(modernize-avoid-c-arrays)
    const std::size_t size = ZSTD_compress2(packer.get(), packed.get(), room, bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) return fail(path_of(name), ZSTD_getErrorName(size));
    return files_.make_private_folder(folder_).and_then(
        [&] { return files_.write(path_of(name), {packed.get(), size}); });
  }

  [[nodiscard]] std::uint64_t size() const override {
    std::uint64_t bytes = 0;
    for (const app::FolderEntry& file : files()) bytes += file.size;
    return bytes;
  }

  // Older versions and half-written files go too.
  Result<void> clear() override {
    if (!writes_) return {};
    for (const app::FolderEntry& file : files()) {
      if (Result<void> removed = files_.remove(folder_ + "/" + file.name); !removed) return removed;
    }
    return {};
  }

 private:
  [[nodiscard]] std::string path_of(const std::string& name) const { return folder_ + "/" + name + ".zst"; }
  [[nodiscard]] std::vector<app::FolderEntry> files() const {
    return files_.list(folder_).value_or(std::vector<app::FolderEntry>());
  }

  std::string folder_;
  bool writes_;
  DiskFiles files_;
};

}  // namespace

std::shared_ptr<ai::endings::Store> ending_cache(const app::Folders& folders, app::Storage::Access access) {
  if (folders.cache.empty()) return nullptr;
  return std::make_shared<EndingCache>(folders.cache + "/endings", access == app::Storage::Access::ReadWrite);
}

}  // namespace hopscope::posix
