// An open POSIX file or folder, which closes itself.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace hopscope::posix {

inline std::error_code last_system_error() { return {errno, std::generic_category()}; }

class Descriptor {
 public:
  // `mode` is for a file that O_CREAT makes. On failure it is false, and `errno` says why.
  Descriptor(const std::string& path, int flags, mode_t mode = 0666)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

  // Waits for the file's lock, and holds it until the file is closed. Some file systems have no locks.
  bool lock() const { return ::flock(number_, LOCK_EX) == 0; }

 private:
  int number_;
};

}  // namespace hopscope::posix
