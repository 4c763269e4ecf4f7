#include "app/study/filing.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "rules/records/limits.hpp"
#include "rules/text.hpp"

namespace hopscope::app {
namespace {

// While a comment or a tag is being typed.
constexpr double seconds_between_keepings = 1;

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

Filing::Filing(Workspace& workspace, Document& document)
    : workspace_(workspace), document_(document), recent_(workspace.storage), recovery_(workspace) {
  if (auto recovered = recovery_.recover()) {
    document_ = std::move(*recovered);
    kept_ = document_.games();
  }
}

void Filing::update() {
  if (auto saved = saving_.take()) finish_saving(std::move(*saved));
}

void Filing::keep_work() {
  if (!document_.is_being_typed_in() || workspace_.now >= next_keeping_) {
    keep_work_now();
  } else if (kept_ != document_.games()) {
    workspace_.wake_at(next_keeping_);
  }
}

void Filing::open(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
  opening_name_ = whole.filename().string();
  opening_ = {workspace_.workers, [&files = workspace_.files, whole = whole.string()](auto& control) {
                const OnProgress progress = [&](double done) {
                  control.set_progress(static_cast<float>(done));
                  return !control.stop_requested();
                };
                const auto read = [&](std::string bytes) {
                  return Collection::read(std::move(bytes), Game::Checkers, progress)
                      .map_error([&](const Fault& fault) { return fault.within(whole); });
                };
                // The stamp comes first, so that a change during the reading counts as a change.
                return Opened{{whole, files.stamp(whole).value_or(FileStamp{})},
                              files.read(whole, limits::file_bytes).and_then(read)};
              }};
}

std::optional<Document> Filing::take_opened() {
  std::optional<Opened> opened = opening_.take();
  if (!opened) return std::nullopt;
  recent_.note(opened->origin.path, opened->collection.has_value());
  if (!opened->collection) {
    workspace_.notices.report("The file could not be opened. " + opened->collection.error().message() + '.');
    return std::nullopt;
  }
  for (const std::string& note : opened->collection->notes()) workspace_.notices.report(note);
  Document document({std::make_shared<const Collection>(std::move(*opened->collection))},
                    std::move(opened->origin));
  if (document.games().size() > 1 && document.games().read->faulty_games() > 0)
    workspace_.notices.tell(opening_news(document));
  return document;
}

void Filing::once_safe(std::function<void()> action) {
  if (is_safe()) return action();
  waiting_action_ = std::move(action);
  if (!saving_.pending()) question_ = Question::Unsaved;
}

void Filing::save() {
  const std::optional<Origin>& origin = document_.origin();
  origin ? start_saving(origin->path, origin->stamp) : ask_where_to_save();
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

void Filing::start_saving(const std::string& path, std::optional<FileStamp> expected) {
  question_ = Question::None;
  if (saving_.pending()) return workspace_.notices.tell("The last save has not finished yet.");
  saving_ = {workspace_.workers,
             [&files = workspace_.files, games = document_.games(), path, expected](auto& control) {
               const std::string text = games.file_text([&](double done) {
                 control.set_progress(static_cast<float>(done));
                 return true;
               });
               const std::optional<FileStamp> found = files.stamp(path);
               if (expected && found && found != expected) return Saved{.changed_on_disk = true};
               // A file that could not be opened again would be as good as lost.
               const auto fits = limits::check_file_size(text.size()).map_error([&](const Fault& fault) {
                 return fault.within(path);
               });
               return Saved{games, fits.and_then([&] { return files.write(path, text); }).map([&] {
                              return Origin{path, files.stamp(path).value_or(FileStamp{})};
                            })};
             }};
}

void Filing::finish_saving(Saved saved) {
  if (saved.changed_on_disk) {
    question_ = Question::ChangedOnDisk;
    return;
  }
  if (!saved.origin) {
    workspace_.notices.report(
        fmt::format("Nothing was saved, and your work is still here. {}.", saved.origin.error().message()));
    return cancel();
  }
  recent_.note(saved.origin->path, true);
  document_.mark_saved(std::move(saved.games), std::move(*saved.origin));
  workspace_.notices.tell(fmt::format("Saved {}.", document_.name()));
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
  next_keeping_ = workspace_.now + seconds_between_keepings;
}

}  // namespace hopscope::app
