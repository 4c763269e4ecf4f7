#include "cli/flags/input.hpp"

#include "app/services/bounded_read.hpp"
#include "posix/disk_files.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {

void add_encoding(CLI::App& command, std::string& encoding) {
  encoding = utf8_encoding;
  command
      .add_option("--encoding", encoding,
                  "The file's encoding, by iconv's name, such as windows-1252 (default UTF-8)")
      ->type_name("NAME");
}

Result<std::string> read_input(const std::string& path, std::size_t limit, const std::string& encoding,
                               const Console& console, Decoder decoder) {
  if (!is_known_encoding(encoding))
    return fail("--encoding", text::quoted(encoding) + " is not an encoding; iconv --list gives their names");
  const auto bytes = path == "-" ? app::bounded_read(console.in, input_name(path), limit)
                                 : posix::DiskFiles().read(path, limit);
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
  return app::bounded_read(console.in, input_name(value), 1U << 20U).map([](const std::string& input) {
    return std::string(text::trimmed(input));
  });
}

}  // namespace hopscope::cli
