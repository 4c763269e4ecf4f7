#include "app/study/recovery.hpp"

#include <nlohmann/json.hpp>

#include "rules/records/limits.hpp"

namespace hopscope::app {
namespace {

constexpr int most_windows = 100;

StoredFile unsaved_work_file(int window) {
  return {.name = window == 1 ? "unsaved-study.json" : "unsaved-study-" + std::to_string(window) + ".json"};
}

struct UnsavedWork {
  std::optional<Origin> origin;
  std::map<std::size_t, std::string> games;  // by their place in the file
  std::size_t shown = 0;
};

bool differs_from_its_file(const Document& document, std::size_t game) {
  const auto record_in = [game](const Games& games) {
    return games.edited.contains(game) ? games.edited.at(game) : nullptr;
  };
  return !document.origin() || record_in(document.games()) != record_in(document.saved_games());
}

UnsavedWork unsaved_work_from(const nlohmann::json& content) {
  UnsavedWork work{.shown = content.at("shown")};
  if (content.contains("path"))
    work.origin = {content.at("path"),
                   {content.at("size"), content.at("modified_ns")},
                   content.value("encoding", std::string(utf8_encoding))};
  for (const auto& game : content.at("games")) work.games[game.at("place")] = game.at("text");
  return work;
}

std::optional<Document> recovered_within_file(const UnsavedWork& work, const Files& files) {
  if (!work.origin || files.stamp(work.origin->path) != work.origin->stamp) return std::nullopt;
  auto read =
      files.read(work.origin->path, limits::file_bytes)
          .and_then([&](const std::string& bytes) { return decode_game_file(bytes, work.origin->encoding); })
          .and_then([](std::string text) { return Collection::read(std::move(text)); });
  if (!read) return std::nullopt;
  Document document({std::make_shared<const Collection>(std::move(*read))}, work.origin);
  for (const auto& [place, text] : work.games) {
    const auto edited = Collection::read(text);
    auto reading = edited ? std::optional(edited->open(0)) : std::nullopt;
    if (!reading || !reading->has_position) return std::nullopt;
    if (place >= document.games().size()) {
      document.add_game(std::move(reading->record));
    } else {
      document.show_game(place);
      document.change_game(std::move(reading->record), Record::root);
    }
  }
  document.show_game(std::min(work.shown, document.games().size() - 1));
  return document;
}

Result<Document> recovered_alone(const UnsavedWork& work) {
  std::string text;
  for (const auto& [place, game] : work.games) text += game + '\n';
  return Collection::read(std::move(text)).map([](Collection read) {
    Document document(Games{std::make_shared<const Collection>(std::move(read))});
    document.mark_unsaved();
    return document;
  });
}

}  // namespace

std::optional<StoredFile> Recovery::claim_file(bool with_work) {
  for (int window = 1; window <= most_windows; ++window) {
    StoredFile file = unsaved_work_file(window);
    if (storage_.exists(file) == with_work && storage_.claim(file)) return file;
  }
  return std::nullopt;
}

void Recovery::keep(const Document& document) {
  if (!file_ && document.is_modified()) file_ = claim_file(false);
  if (!file_) return;
  auto games = nlohmann::json::array();
  for (std::size_t game = 0; document.is_modified() && game < document.games().size(); ++game) {
    if (differs_from_its_file(document, game))
      games.push_back({{"place", game}, {"text", document.games().written(game)}});
  }
  if (games.empty()) return storage_.erase(*file_);
  nlohmann::json content{{"shown", document.game()}, {"games", std::move(games)}};
  if (const auto& origin = document.origin()) {
    content.update({{"path", origin->path},
                    {"size", origin->stamp.size},
                    {"modified_ns", origin->stamp.modified_ns},
                    {"encoding", origin->encoding}});
  }
  storage_.save(*file_, std::move(content));
}

std::optional<Document> Recovery::recover() {
  file_ = claim_file(true);
  if (!file_) return std::nullopt;
  std::optional<Document> document;
  storage_.load(*file_, [&](const nlohmann::json& content) -> Result<void> {
    const UnsavedWork work = unsaved_work_from(content);
    document = recovered_within_file(work, files_);
    if (!document) {
      auto alone = recovered_alone(work);
      if (!alone) return fail(alone.error());
      document = std::move(*alone);
    }
    const bool lost_its_file = work.origin && !document->origin();
    notices_.report("Unsaved work from last time has been recovered, and is in Study." +
                    (lost_its_file ? " " + work.origin->path +
                                         " no longer opens as it did, so the edited games are by themselves."
                                   : ""));
    return {};
  });
  if (document) document->go_to(document->record().end_of_line());
  return document;
}

}  // namespace hopscope::app
