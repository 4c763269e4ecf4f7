#include "cli/files/game_file.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "cli/game_flag.hpp"
#include "cli/input.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {
namespace {

// A pipe has no size to ask for, so the limit is watched as the bytes come.
Result<std::string> bytes_from(std::istream& stream, std::size_t expected_size) {
  std::string bytes;
  bytes.reserve(expected_size);
  std::array<char, std::size_t{1} << 16U> block{};
  while (stream.read(block.data(), block.size()).gcount() > 0) {
    const auto count = static_cast<std::size_t>(stream.gcount());
    if (const auto fits = limits::check_file_size(bytes.size() + count); !fits) return fail(fits.error());
    bytes.append(block.data(), count);
  }
  if (stream.bad()) return fail("", "it could not be read to its end");
  return bytes;
}

Result<std::string> bytes_of_file(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return fail("", "it is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail("", "it cannot be opened: " + std::generic_category().message(errno));
  std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) size = 0;
  return limits::check_file_size(size).and_then([&] { return bytes_from(file, size); });
}

}  // namespace

std::vector<Parameter> with_game_file(std::vector<Parameter> parameters) {
  parameters.insert(parameters.begin(),
                    {.name = "FILE", .help = "A PDN or PGN file, or - for standard input"});
  parameters.push_back(game_option("The rules for a game that does not name its own"));
  return parameters;
}

Result<Collection> requested_collection(const Arguments& arguments, const Console& console) {
  const std::string path = arguments.text("FILE").value();
  const Game usual = requested_game(arguments);
  auto collection =
      (path == "-" ? bytes_from(console.in, 0) : bytes_of_file(path)).and_then([&](std::string bytes) {
        return Collection::read(std::move(bytes), usual);
      });
  if (!collection) return fail(collection.error().within(input_name(path)));
  for (const std::string& note : collection->notes()) console.say(note);
  return collection;
}

void say_notes(const Collection& collection, std::size_t game, const Console& console) {
  if (!collection.summary(game).has_notes) return;
  for (const std::string& note : collection.open(game).notes)
    console.say(fmt::format("game {}: {}", game + 1, note));
}

}  // namespace hopscope::cli
