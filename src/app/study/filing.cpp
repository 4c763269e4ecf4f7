#include "app/study/filing.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "app/services/job_progress.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::app {
namespace {

// How often unsaved work is written for recovery while a comment or a tag is being typed.
constexpr double seconds_between_backups = 1;

std::string opening_news(const Document& document) {
  const Collection& read = *document.games().read;
  std::string news =
      fmt::format("{} has {}.", document.name(), text::counted(static_cast<long long>(read.size()), "game"));
  if (read.faulty_games() > 0)
    news += fmt::format(" {} marked with a fault.",
                        text::counted(static_cast<long long>(read.faulty_games()), "is", "are"));
  return news;
}

}  // namespace

Filing::Filing(Clock& clock, Workers& workers, Files& files, Storage& storage, Notices& notices,
               Document& document)
    : clock_(clock),
      workers_(workers),
      files_(files),
      notices_(notices),
      document_(document),
      recent_(storage),
      recovery_(files, storage, notices) {
  if (auto recovered = recovery_.recover()) {
    document_ = std::move(*recovered);
    kept_ = document_.games();
  }
}

void Filing::update() {
  if (auto saved = saving_.take()) finish_saving(std::move(*saved));
}

void Filing::keep_work() {
  if (!document_.is_being_typed_in() || clock_.now() >= next_backup_) {
    keep_work_now();
  } else if (kept_ != document_.games()) {
    clock_.wake_at(next_backup_);
  }
}

void Filing::open(const std::string& path, std::string_view encoding) {
  take_aside_ = nullptr;
  start_opening(path, encoding);
}

void Filing::open_aside(const std::string& path, std::function<void(const Document&)> take) {
  take_aside_ = std::move(take);
  start_opening(path, utf8_encoding);
}

void Filing::start_opening(const std::string& path, std::string_view encoding) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
  opening_name_ = whole.filename().string();
  if (question_ == Question::WhichEncoding) question_ = Question::None;
  opening_ = {workers_,
              [&files = files_, origin = Origin{.path = whole.string(), .encoding = std::string(encoding)}](
                  auto& control) { return read_file(files, origin, progress_of(control)); }};
}

Filing::Opened Filing::read_file(const Files& files, Origin origin, const OnProgress& progress) {
  // The stamp comes first, so that a change during the reading counts as a change.
  origin.stamp = files.stamp(origin.path).value_or(FileStamp{});
  auto bytes = files.read(origin.path, limits::file_bytes);
  if (!bytes) return {origin, fail(bytes.error())};
  auto text = decode_game_file(*bytes, origin.encoding);
  if (!text) return {origin, fail(text.error()), encoding_choices(*bytes)};
  std::string().swap(*bytes);
  return {origin, Collection::read(std::move(*text), Game::Checkers, progress)};
}

std::optional<Document> Filing::take_opened() {
  std::optional<Opened> opened = opening_.take();
  if (!opened) return std::nullopt;
  if (!opened->encodings.empty()) {
    cancel();
    question_ = Question::WhichEncoding;
    encoding_problem_ = {opened->origin.path, opened->collection.error(), std::move(opened->encodings)};
    return std::nullopt;
  }
  recent_.note(opened->origin.path, opened->collection.has_value());
  if (!opened->collection) {
    const Fault& fault = opened->collection.error();
    const std::string& path = opened->origin.path;
    notices_.report(fmt::format("The file could not be opened. {}.",
                                (fault.place == path ? fault : fault.within(path)).message()));
    return std::nullopt;
  }
  for (const std::string& note : opened->collection->notes()) notices_.report(note);
  Document document({std::make_shared<const Collection>(std::move(*opened->collection))},
                    std::move(opened->origin));
  if (document.games().size() > 1 && document.games().read->faulty_games() > 0)
    notices_.tell(opening_news(document));
  if (!take_aside_) return document;
  take_aside_(document);
  return std::nullopt;
}

void Filing::once_safe(std::function<void()> action) {
  if (is_safe()) return action();
  waiting_action_ = std::move(action);
  if (!saving_.pending()) question_ = Question::Unsaved;
}

void Filing::save() {
  const std::optional<Origin>& origin = document_.origin();
  origin ? start_saving(origin->path, origin->stamp, origin->encoding) : ask_where_to_save();
}

void Filing::save_in_utf8() {
  const std::optional<Origin>& origin = document_.origin();
  const bool is_same_file = origin && origin->path == encoding_problem_.path;
  start_saving(encoding_problem_.path, is_same_file ? std::optional(origin->stamp) : std::nullopt,
               std::string(utf8_encoding));
}

void Filing::discard() {
  question_ = Question::None;
  document_ = Document(Record(Position::start(document_.record().game())));
  keep_work_now();
  if (waiting_action_) std::exchange(waiting_action_, nullptr)();
}

void Filing::cancel() {
  question_ = Question::None;
  waiting_action_ = nullptr;
}

std::optional<Filing::Activity> Filing::activity() const {
  if (saving_.pending()) return Activity{"Saving", saving_.progress()};
  if (opening_.pending()) return Activity{"Opening " + opening_name_, opening_.progress(), true};
  return std::nullopt;
}

void Filing::start_saving(const std::string& path, std::optional<FileStamp> expected, std::string encoding) {
  question_ = Question::None;
  if (saving_.pending()) return notices_.tell("The last save has not finished yet.");
  encoding_problem_ = {.path = path};
  saving_ = {workers_, [&files = files_, games = document_.games(), expected,
                        origin = Origin{.path = path, .encoding = std::move(encoding)}](auto& control) {
               // A save is finished even if the window closes.
               const OnProgress report = progress_of(control);
               return write_file(files, games, origin, expected, [&](double done) {
                 report(done);
                 return true;
               });
             }};
}

Filing::Saved Filing::write_file(Files& files, const Games& games, Origin origin,
                                 std::optional<FileStamp> expected, const OnProgress& progress) {
  const auto bytes = encode(games.file_text(), origin.encoding);
  if (!bytes) {
    return {.origin = fail(bytes.error()),
            .question = origin.encoding == utf8_encoding ? Question::None : Question::NeedsUtf8};
  }
  // A file that could not be opened again would be as good as lost.
  if (const auto opens = games.read_back(*bytes, origin.encoding, progress); !opens)
    return {.origin = fail(opens.error().within(origin.path))};
  if (const auto found = files.stamp(origin.path); expected && found && found != expected)
    return {.question = Question::ChangedOnDisk};
  if (const auto written = files.write(origin.path, *bytes); !written)
    return {.origin = fail(written.error())};
  origin.stamp = files.stamp(origin.path).value_or(FileStamp{});
  return {games, std::move(origin)};
}

void Filing::finish_saving(Saved saved) {
  if (saved.question != Question::None) {
    question_ = saved.question;
    if (!saved.origin) encoding_problem_.fault = saved.origin.error();
    return;
  }
  if (!saved.origin) {
    notices_.report(
        fmt::format("Nothing was saved, and your work is still here. {}.", saved.origin.error().message()));
    return cancel();
  }
  recent_.note(saved.origin->path, true);
  document_.mark_saved(std::move(saved.games), std::move(*saved.origin));
  notices_.tell(fmt::format("Saved {}.", document_.name()));
  // What is kept for a crash names the file as it was, so it is out of date even if no game has changed.
  if (kept_) kept_ = Games{};
  keep_work_now();
  if (waiting_action_) once_safe(std::exchange(waiting_action_, nullptr));
}

void Filing::keep_work_now() {
  std::optional<Games> unsaved = document_.is_modified() ? std::optional(document_.games()) : std::nullopt;
  if (unsaved == kept_) return;
  kept_ = std::move(unsaved);
  recovery_.keep(document_);
  next_backup_ = clock_.now() + seconds_between_backups;
}

}  // namespace hopscope::app
