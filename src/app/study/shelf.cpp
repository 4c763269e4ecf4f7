#include "app/study/shelf.hpp"

#include <algorithm>

#include "app/services/job_progress.hpp"

namespace hopscope::app {
namespace {

bool is_same_file(const Shelf::File& file, const Document& document) {
  return file.games.read == document.games().read ||
         (file.origin && document.origin() && file.origin->path == document.origin()->path);
}

void take_games(Shelf::File& file, const Document& document) {
  if (file.games.read != document.games().read) {
    file.indexed.reset();
    file.indexing = {};
  }
  file.name = document.name();
  file.origin = document.origin();
  if (file.games != document.games()) file.games = document.games();
  if (file.saved != document.saved_games()) file.saved = document.saved_games();
}

}  // namespace

void Shelf::follow(const Document& document) {
  const bool is_collection = document.origin() || document.games().size() > 1;
  auto open = std::ranges::find_if(files_, &File::is_open);
  if (open != files_.end() && (!is_collection || open->games.read != document.games().read)) {
    close_open_file();
    open = files_.end();
  }
  if (!is_collection) return;
  const auto is_copy = [&](const File& file) { return !file.is_open && is_same_file(file, document); };
  if (open == files_.end()) {
    open = std::ranges::find_if(files_, is_copy);
    if (open == files_.end()) open = files_.emplace(files_.begin());
    open->is_open = true;
    ++revision_;
  }
  take_games(*open, document);
  // It may have been saved over one of the others.
  revision_ += std::erase_if(files_, is_copy);
}

void Shelf::close_open_file() {
  std::erase_if(files_, [](const File& file) { return file.is_open && !(file.is_kept && file.origin); });
  for (File& file : files_) {
    if (std::exchange(file.is_open, false)) file.games = file.saved;
  }
  ++revision_;
}

void Shelf::index(Game rules) {
  for (File& file : files_) {
    if (file.is_included && !file.indexing.pending() &&
        (!file.indexed || file.indexed->games != file.games)) {
      file.indexing = {workers_, [games = file.games, earlier = file.indexed](auto& control) {
                         return IndexedGames::of(games, earlier ? &*earlier : nullptr, progress_of(control));
                       }};
    }
    if (auto indexed = file.indexing.take()) {
      file.indexed = std::move(indexed);
      ++revision_;
    }
  }
  if (includes_own_games()) index_own_games(rules);
}

void Shelf::index_own_games(Game rules) {
  if (const std::pair wanted(facts(rules).family, own_games_.revision()); own_asked_ != wanted) {
    own_asked_ = wanted;
    own_.reset();
    ++revision_;
    own_indexing_ = {workers_, [file_text = own_games_.file_text, rules](auto& control) {
                       auto read = Collection::read(file_text(rules, control.stop_token()), rules);
                       if (!read) return IndexedGames();
                       return IndexedGames::of({std::make_shared<const Collection>(std::move(*read))},
                                               nullptr, progress_of(control));
                     }};
  }
  if (auto indexed = own_indexing_.take()) {
    own_ = std::move(indexed);
    ++revision_;
  }
}

void Shelf::add(const Document& opened) {
  auto file = std::ranges::find_if(files_, [&](const File& each) { return is_same_file(each, opened); });
  if (file == files_.end()) file = files_.emplace(files_.end());
  if (!file->is_open) take_games(*file, opened);
  file->is_kept = true;
  file->is_included = true;
  ++revision_;
}

void Shelf::keep_open_file() {
  for (File& file : files_) file.is_kept |= file.is_open;
}

void Shelf::include(std::size_t file, bool included) {
  files_[file].is_included = included;
  ++revision_;
}

void Shelf::clear() {
  std::erase_if(files_, [](const File& file) { return !file.is_open; });
  for (File& file : files_) file.is_kept = false;
  ++revision_;
}

const Shelf::File* Shelf::file_with(const Games& games) const {
  const auto found =
      std::ranges::find_if(files_, [&](const File& file) { return file.games.read == games.read; });
  return found == files_.end() ? nullptr : &*found;
}

void Shelf::include_own_games(bool included) {
  own_choice_ = included;
  ++revision_;
}

std::vector<IndexedGames> Shelf::ready() const {
  std::vector<IndexedGames> indexed;
  for (const File& file : files_) {
    if (file.is_included && file.indexed) indexed.push_back(*file.indexed);
  }
  if (includes_own_games() && own_) indexed.push_back(*own_);
  return indexed;
}

std::optional<float> Shelf::progress() const {
  for (const File& file : files_) {
    if (file.is_included && !file.indexed) return file.indexing.progress();
  }
  return includes_own_games() && !own_ ? std::optional(own_indexing_.progress()) : std::nullopt;
}

}  // namespace hopscope::app
