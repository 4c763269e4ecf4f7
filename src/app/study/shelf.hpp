// The collections that can be explored: the open file, any that have been added beside it, and the person's
// own games. Each is indexed in the background.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/interfaces/own_games.hpp"
#include "app/services/job.hpp"
#include "app/study/document.hpp"
#include "rules/records/exploring.hpp"

namespace hopscope::app {

class Shelf {
 public:
  struct File {
    std::string name;
    std::optional<Origin> origin;
    Games games;
    Games saved;           // which it goes back to when Study lets go of it
    bool is_open = false;  // in Study, with any edits
    bool is_kept = false;  // it stays when Study opens another
    bool is_included = true;
    std::optional<IndexedGames> indexed;
    Job<IndexedGames> indexing;
  };

  Shelf(Workers& workers, OwnGames own_games) : workers_(workers), own_games_(std::move(own_games)) {}

  // Keeps up with what Study has open. A lone game that is in no file is not a collection.
  void follow(const Document& document);
  // Starts whatever indexing is needed, and takes its results.
  void index(Game rules);

  void add(const Document& opened);
  void keep_open_file();
  void include(std::size_t file, bool included);
  // Takes away every file but the open one.
  void clear();
  [[nodiscard]] const std::vector<File>& files() const { return files_; }
  [[nodiscard]] const File* file_with(const Games& games) const;

  // Until the person chooses, their games stand in while there is no file.
  [[nodiscard]] bool includes_own_games() const { return own_choice_.value_or(files_.empty()); }
  void include_own_games(bool included);

  // What is included and indexed. The revision changes whenever it does.
  [[nodiscard]] std::vector<IndexedGames> ready() const;
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  // While something that is included has no index yet, how far that has got.
  [[nodiscard]] std::optional<float> progress() const;

 private:
  void close_open_file();
  void index_own_games(Game rules);

  Workers& workers_;
  OwnGames own_games_;
  std::vector<File> files_;
  std::optional<bool> own_choice_;
  std::optional<std::pair<Family, std::uint64_t>> own_asked_;
  std::optional<IndexedGames> own_;
  Job<IndexedGames> own_indexing_;
  std::uint64_t revision_ = 0;
};

}  // namespace hopscope::app
