#include "cli/files/growing_file.hpp"

#include "cli/flags/input.hpp"
#include "posix/disk_files.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/edited_collection.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {

Result<GrowingFile> GrowingFile::open(const std::string& path, const std::string& encoding,
                                      const Console& console) {
  GrowingFile file;
  file.path_ = path;
  file.encoding_ = encoding;
  if (const auto nothing = encode("", file.encoding_); !nothing)
    return fail(nothing.error().within("--encoding"));
  if (posix::DiskFiles().stamp(path).value_or(app::FileStamp{}).size > 0) {
    auto text = read_input(path, limits::file_bytes, encoding, console, decode_game_file);
    if (!text) return fail(text.error());
    if (!text::trimmed(*text).empty()) {
      auto games = Collection::read(std::move(*text));
      if (!games) return fail(games.error().within(path));
      file.old_games_ = std::make_shared<const Collection>(std::move(*games));
    }
  }
  file.stream_.open(path, std::ios::app | std::ios::binary);
  if (!file.stream_) return fail(path, "it cannot be written");
  return file;
}

Result<void> GrowingFile::add(const Record& record) {
  const bool is_first = !std::exchange(has_grown_, true);
  if (is_first && old_games_->size() > 0) return add_first(record);
  // An encoding may open with a byte-order mark, which belongs only at the start of the file.
  const std::string gap(is_first ? "" : old_games_->line_end());
  const std::size_t mark =
      is_first ? 0 : 2 * encode(" ", encoding_)->size() - encode("  ", encoding_)->size();
  const auto bytes = encode(gap + write_game_for(*old_games_, record), encoding_);
  if (!bytes) return fail(path_, bytes.error().cause);
  if (!(stream_ << std::string_view(*bytes).substr(mark) << std::flush))
    return fail(path_, "it cannot be written");
  return {};
}

// How the old games end decides what has to come between, so this one is saved as Study would save it.
Result<void> GrowingFile::add_first(const Record& record) {
  const Games games{old_games_, {{old_games_->size(), std::make_shared<const Record>(record)}}};
  std::string text = games.file_text();
  text.resize(text.size() - old_games_->tail().size());
  const auto bytes = encode(text, encoding_).and_then([&](std::string encoded) {
    return games.read_back(encoded, encoding_).map([&] { return std::move(encoded); });
  });
  if (!bytes) return fail(bytes.error().within(path_));
  stream_.close();
  auto written = posix::DiskFiles().write(path_, *bytes);
  stream_.open(path_, std::ios::app | std::ios::binary);
  return written;
}

}  // namespace hopscope::cli
