// The games of an open file: those that were read, with the edited and the added ones laid over them.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

#include "rules/records/collection.hpp"

namespace hopscope {

// Nothing that it points to ever changes, so a copy is cheap, and safe in a job or an undo step.
struct Games {
  std::shared_ptr<const Collection> read = std::make_shared<const Collection>();
  std::map<std::size_t, std::shared_ptr<const Record>> edited;

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] GameSummary summary(std::size_t game) const;
  // Empty if there is none.
  [[nodiscard]] std::string fault(std::size_t game) const {
    return edited.contains(game) ? "" : read->fault(game);
  }
  [[nodiscard]] std::string written(std::size_t game) const;
  // The whole file: each edited game in standard form, and all else exactly as it was.
  [[nodiscard]] std::string file_text() const;
  // Opens the bytes that are about to be saved, and fails unless these games come back.
  [[nodiscard]] Result<void> read_back(std::string_view bytes, std::string_view encoding,
                                       const OnProgress& progress = {}) const;

  friend bool operator==(const Games&, const Games&) = default;
};

GameSummary summary_of(const Record& record);

// A game in standard form, with the line ends of the file that it is for.
std::string write_game_for(const Collection& file, const Record& record);

}  // namespace hopscope
