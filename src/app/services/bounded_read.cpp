#include "app/services/bounded_read.hpp"

#include <array>
#include <cerrno>
#include <istream>
#include <system_error>

#include <fmt/core.h>

namespace hopscope::app {

Result<std::string> bounded_read(std::istream& in, const std::string& name, std::uint64_t limit,
                                 std::uint64_t known_size) {
  const auto too_large = [&] {
    constexpr std::uint64_t mebibyte = 1U << 20U;
    return fail(name, limit >= mebibyte
                          ? fmt::format("it is larger than the limit of {} MiB", limit / mebibyte)
                          : fmt::format("it is larger than the limit of {} bytes", limit));
  };
  if (known_size > limit) return too_large();
  std::string bytes;
  bytes.reserve(known_size);
  std::array<char, 1U << 14U> block{};
  while (const auto count = static_cast<std::size_t>(in.read(block.data(), block.size()).gcount())) {
    if (bytes.size() + count > limit) return too_large();
    bytes.append(block.data(), count);
  }
  if (in.bad()) return fail(name, std::generic_category().message(errno));
  return bytes;
}

}  // namespace hopscope::app
