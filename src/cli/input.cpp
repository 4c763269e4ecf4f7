#include "cli/input.hpp"

#include <array>

#include <fmt/core.h>

#include "posix/disk_files.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

// A pipe does not say how large it is, so the limit is watched as the bytes come.
Result<std::string> read_standard_input(std::size_t limit, const Console& console) {
  std::string bytes;
  std::array<char, std::size_t{1} << 16U> block{};
  while (const auto count = static_cast<std::size_t>(console.in.read(block.data(), block.size()).gcount())) {
    if (bytes.size() + count > limit)
      return fail(input_name("-"), fmt::format("it is larger than the limit of {} MiB", limit >> 20U));
    bytes.append(block.data(), count);
  }
  return bytes;
}

}  // namespace

Parameter encoding_option() {
  return {.name = "--encoding",
          .help = "The file's encoding, by iconv's name, such as windows-1252",
          .value = "NAME",
          .fallback = std::string(utf8_encoding)};
}

std::string requested_encoding(const Arguments& arguments) { return arguments.text("--encoding").value(); }

Result<std::string> read_input(const std::string& path, std::size_t limit, const Arguments& arguments,
                               const Console& console, Decoder decoder) {
  const std::string encoding = requested_encoding(arguments);
  if (!is_known_encoding(encoding))
    return fail("--encoding", text::quoted(encoding) + " is not an encoding; iconv --list gives their names");
  const auto bytes = path == "-" ? read_standard_input(limit, console) : posix::DiskFiles().read(path, limit);
  if (!bytes) return fail(bytes.error());
  return decoder(*bytes, encoding).map_error([&](Fault fault) {
    fault.cause +=
        ". Name the file's encoding with --encoding (windows-1252, windows-1250, UTF-16, …), or save it as "
        "UTF-8";
    return fault.within(input_name(path));
  });
}

Result<std::string> or_standard_input(const std::string& value, const Console& console) {
  if (value != "-") return value;
  return read_standard_input(std::size_t{1} << 20U, console).map([](const std::string& input) {
    return std::string(text::trimmed(input));
  });
}

}  // namespace hopscope::cli
