// The manual's pages, which are compiled into the program, as blocks of plain text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hopscope::ui {

struct ManualBlock {
  enum class Kind : std::uint8_t { Heading, Paragraph, Item, Code };

  Kind kind = Kind::Paragraph;
  std::string lead;  // the first cell of a table's row
  std::string text;
  std::vector<std::string> links;  // the files that it refers to
};

struct ManualPage {
  std::string_view file;
  std::string title;
  std::vector<ManualBlock> blocks;
};

const std::vector<ManualPage>& manual_pages();

}  // namespace hopscope::ui
