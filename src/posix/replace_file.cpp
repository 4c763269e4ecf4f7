#include "posix/replace_file.hpp"

#include <array>
#include <map>
#include <optional>

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include "posix/descriptor.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::posix {
namespace {

using ExtendedAttributes = std::map<std::string, std::string>;

tl::unexpected<Fault> system_fault(std::error_code error = last_system_error()) {
  return fail("", error.message());
}

// The name that a chain of symbolic links ends in, whether or not a file has it.
Result<std::string> behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  for (int link = 0; link < most_links; ++link) {
    std::error_code not_a_link;
    const std::filesystem::path next = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) return path.string();
    path = path.parent_path() / next;
  }
  return system_fault(std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

bool is_named(const Descriptor& file, const std::string& path) {
  struct stat held{};
  struct stat named{};
  return ::fstat(file.number(), &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
         named.st_ino == held.st_ino;
}

// Its lock keeps two writers apart. The one that was waited for will have renamed the file.
Descriptor open_locked(const std::string& path, int flags, mode_t mode = 0) {
  for (;;) {
    Descriptor file(path, flags | O_NOFOLLOW, mode);
    if (!file || !file.lock() || is_named(file, path)) return file;
  }
}

bool reads_back_as(const Descriptor& file, std::string_view bytes) {
  // Without this the answer would come from memory, and not from the disk.
  ::posix_fadvise(file.number(), 0, 0, POSIX_FADV_DONTNEED);
  std::array<char, 1U << 16U> block{};
  for (off_t at = 0;;) {
    const ssize_t got = ::pread(file.number(), block.data(), block.size(), at);
    if (got <= 0) return got == 0 && std::cmp_equal(at, bytes.size());
    if (!bytes.substr(at).starts_with(std::string_view(block.data(), got))) return false;
    at += got;
  }
}

Result<void> write_and_compare(const Descriptor& file, std::string_view bytes) {
  const off_t length = std::ssize(bytes);
  for (off_t at = 0; at < length;) {
    const ssize_t written = ::pwrite(file.number(), bytes.data() + at, length - at, at);
    if (written < 0) return system_fault();
    at += written;
  }
  if (::ftruncate(file.number(), length) != 0 || ::fsync(file.number()) != 0) return system_fault();
  if (!reads_back_as(file, bytes)) return fail("", "the disk did not give back what was written to it");
  return {};
}

// Access control lists are among them. Nothing if one cannot be read.
std::optional<ExtendedAttributes> attributes_of(const Descriptor& file) {
  std::string buffer(XATTR_SIZE_MAX, '\0');
  const ssize_t listed = ::flistxattr(file.number(), buffer.data(), buffer.size());
  if (listed <= 0)
    return listed == 0 || errno == ENOTSUP ? std::optional(ExtendedAttributes()) : std::nullopt;
  const std::string names = buffer.substr(0, listed - 1);
  ExtendedAttributes attributes;
  for (const std::string_view each : text::split(names, '\0')) {
    const std::string name(each);
    const ssize_t length = ::fgetxattr(file.number(), name.c_str(), buffer.data(), buffer.size());
    if (length < 0) return std::nullopt;
    attributes[name] = buffer.substr(0, length);
  }
  return attributes;
}

// Gives the draft all that it can of the old file's, and returns whether nothing then tells them apart.
bool make_alike(const Descriptor& draft, const Descriptor& old) {
  struct stat status{};
  if (::fstat(old.number(), &status) != 0) return false;
  const bool same_owner = ::fchown(draft.number(), status.st_uid, status.st_gid) == 0;
  const std::optional<ExtendedAttributes> wanted = attributes_of(old);
  for (const auto& [name, value] : wanted.value_or(ExtendedAttributes()))
    ::fsetxattr(draft.number(), name.c_str(), value.data(), value.size(), 0);
  const bool same_mode = ::fchmod(draft.number(), status.st_mode) == 0;
  return same_owner && same_mode && wanted && attributes_of(draft) == wanted && status.st_nlink == 1;
}

Result<void> rename_and_sync(const std::string& from, const std::string& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) return system_fault();
  if (const std::error_code error = sync_name(to)) return system_fault(error);
  return {};
}

class Replacement {
 public:
  explicit Replacement(const std::string& target)
      : target_(target), draft_(target + ".hopscope-draft"), original_(target + ".hopscope-original") {}

  // A file has one draft, so one that a killed program left behind is used up by the next save.
  [[nodiscard]] Result<void> write(std::string_view bytes) const {
    // Renaming would replace a read-only file, a device or a folder as readily as any other.
    struct stat status{};
    const bool exists = ::stat(target_.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) return fail("", "it is not an ordinary file");
    if (exists && ::access(target_.c_str(), W_OK) != 0) return system_fault();

    const Descriptor draft = open_locked(draft_, O_RDWR | O_CREAT, exists ? 0600 : 0666);
    if (!draft) return system_fault();
    Result<void> done = write_and_compare(draft, bytes).and_then([&] { return put_in_place(draft, bytes); });
    if (!done && is_named(draft, draft_)) ::unlink(draft_.c_str());
    return done;
  }

 private:
  [[nodiscard]] Result<void> put_in_place(const Descriptor& draft, std::string_view bytes) const {
    // A save that was killed may have left the original under its second name.
    if (const Descriptor left = open_locked(original_, O_RDWR)) {
      if (!is_named(left, target_)) {
        make_alike(draft, left);
        return rewrite_original(left, bytes);
      }
      ::unlink(original_.c_str());
    }
    const Descriptor old(target_, O_RDWR);
    if (!old && errno != ENOENT) return system_fault();
    if (!old || make_alike(draft, old)) return rename_and_sync(draft_, target_);
    old.lock();  // The next writer waits for this, if it finds the second name.
    if (::link(target_.c_str(), original_.c_str()) == 0) return rewrite_original(old, bytes);
    // A file system without hard links, such as FAT, has no owners to keep either.
    return errno == EPERM || errno == ENOTSUP ? rename_and_sync(draft_, target_) : system_fault();
  }

  // Only the original itself has its hard links, or an owner whom we cannot give a file. While it is written
  // over, under a second name, the draft stands in for it.
  [[nodiscard]] Result<void> rewrite_original(const Descriptor& original, std::string_view bytes) const {
    const bool lacks_room = ::fallocate(original.number(), FALLOC_FL_KEEP_SIZE, 0, std::ssize(bytes)) != 0 &&
                            (errno == ENOSPC || errno == EDQUOT);
    Result<void> done = lacks_room ? system_fault() : rename_and_sync(draft_, target_);
    if (!done && is_named(original, target_)) ::unlink(original_.c_str());
    return done.and_then([&] { return write_and_compare(original, bytes); }).and_then([&] {
      return rename_and_sync(original_, target_);
    });
  }

  std::string target_;
  std::string draft_;
  std::string original_;
};

}  // namespace

Result<void> replace_file(const std::string& path, std::string_view bytes) {
  return behind_links(path)
      .and_then([&](const std::string& target) { return Replacement(target).write(bytes); })
      .map_error([&](const Fault& fault) { return fault.within(path); });
}

std::error_code sync_name(const std::filesystem::path& path) {
  const Descriptor folder(path.has_parent_path() ? path.parent_path().string() : ".", O_RDONLY | O_DIRECTORY);
  // Not every folder may be read, and not every file system syncs one.
  return !folder || ::fsync(folder.number()) == 0 || errno == EINVAL ? std::error_code()
                                                                     : last_system_error();
}

}  // namespace hopscope::posix
