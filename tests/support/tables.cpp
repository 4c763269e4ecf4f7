#include "tests/support/tables.hpp"

#include <fstream>
#include <stdexcept>

#include "rules/basics/text.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {

std::vector<Row> table(std::string_view file_name) {
  const std::string path = source_path("tests/data/" + std::string(file_name));
  std::ifstream file(path);
  std::vector<Row> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    const auto cells = text::split(line, '\t');
    rows.emplace_back(cells.begin(), cells.end());
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + path);
  return rows;
}

}  // namespace hopscope::test
