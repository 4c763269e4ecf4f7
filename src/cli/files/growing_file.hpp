// A game file that gains games one at a time, so that neither what it held nor an interrupted run is lost.
#pragma once

#include <fstream>
#include <memory>
#include <string>

#include "cli/flags/console.hpp"
#include "rules/records/collection.hpp"

namespace hopscope::cli {

class GrowingFile {
 public:
  // A file that is there must be a game file in that encoding.
  static Result<GrowingFile> open(const std::string& path, const std::string& encoding,
                                  const Console& console);

  Result<void> add(const Record& record);

 private:
  Result<void> add_first(const Record& record);

  std::string path_;
  std::string encoding_;
  std::shared_ptr<const Collection> old_games_ = std::make_shared<const Collection>();
  bool has_grown_ = false;
  std::ofstream stream_;
};

}  // namespace hopscope::cli
