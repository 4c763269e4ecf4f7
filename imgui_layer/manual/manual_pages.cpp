#include "imgui_layer/manual/manual_pages.hpp"

#include <algorithm>

#include "embedded/manual.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using BlockKind = ManualBlock::Kind;

// Drops the marks of code, of bold type and of links, and notes where the links lead.
std::string without_marks(std::string_view marked, std::vector<std::string>& links) {
  std::string plain;
  bool in_code = false;
  for (std::size_t at = 0; at < marked.size(); ++at) {
    const std::string_view rest = marked.substr(at);
    if (rest.starts_with('`')) {
      in_code = !in_code;
    } else if (rest.starts_with("\\|") || (!in_code && rest.starts_with('['))) {
      continue;
    } else if (!in_code && rest.starts_with("**")) {
      ++at;
    } else if (!in_code && rest.starts_with("](")) {
      links.emplace_back(rest.substr(2, rest.find_first_of("#)") - 2));
      at += std::min(rest.find(')'), rest.size());
    } else {
      plain += rest.front();
    }
  }
  return plain;
}

std::vector<std::string_view> cells_of(std::string_view row) {
  std::vector<std::string_view> cells;
  row.remove_prefix(1);
  for (std::size_t end = row.find(" |"); end != std::string_view::npos; end = row.find(" |")) {
    cells.push_back(text::trimmed(row.substr(0, end)));
    row.remove_prefix(end + 2);
  }
  return cells;
}

// A narrow screen has no room for columns, so each row is a paragraph under its first cell.
ManualBlock table_entry(const std::vector<std::string_view>& headings,
                        const std::vector<std::string_view>& cells) {
  ManualBlock block{.kind = BlockKind::Item, .lead = std::string(cells.at(0))};
  for (std::size_t column = 1; column < std::min(cells.size(), headings.size()); ++column) {
    if (cells[column].empty()) continue;
    if (!block.text.empty()) block.text += '\n';
    if (cells.size() > 2) block.text.append(headings[column]).append(": ");
    block.text += cells[column];
  }
  return block;
}

// It reads the little of Markdown that the manual uses. Pictures are left out.
std::vector<ManualBlock> blocks_of(std::string_view markdown) {
  std::vector<ManualBlock> blocks;
  std::vector<std::string_view> headings;
  bool in_code = false;
  bool goes_on = false;
  for (const std::string_view line : text::split(markdown, '\n')) {
    const bool follows_prose = std::exchange(goes_on, false);
    if (!line.starts_with('|')) headings.clear();
    if (line.starts_with("```")) {
      in_code = !in_code;
      if (in_code) blocks.push_back({.kind = BlockKind::Code});
    } else if (in_code) {
      blocks.back().text.append(line).append("\n");
    } else if (line.empty() || line.starts_with("![") || line.starts_with("<img") ||
               line.starts_with("| ---")) {
      continue;
    } else if (line.starts_with('#')) {
      blocks.push_back({.kind = BlockKind::Heading, .text = std::string(line.substr(line.find(' ') + 1))});
    } else if (line.starts_with('|') && headings.empty()) {
      headings = cells_of(line);
    } else if (line.starts_with('|')) {
      blocks.push_back(table_entry(headings, cells_of(line)));
    } else {
      const bool is_item = line.starts_with("- ") || (text::is_digit(line.front()) && line.find(". ") == 1);
      if (is_item || !follows_prose) blocks.push_back({is_item ? BlockKind::Item : BlockKind::Paragraph});
      if (!blocks.back().text.empty()) blocks.back().text += ' ';
      blocks.back().text += text::trimmed(line);
      goes_on = true;
    }
  }
  return blocks;
}

std::vector<ManualPage> read_manual() {
  std::vector<ManualPage> pages;
  for (const embedded::File& file : embedded::manual()) {
    std::vector<ManualBlock> blocks = blocks_of(file.bytes);
    for (ManualBlock& block : blocks) {
      if (block.kind == BlockKind::Code) continue;
      block.lead = without_marks(block.lead, block.links);
      block.text = without_marks(block.text, block.links);
    }
    pages.push_back({file.name, blocks.front().text, {blocks.begin() + 1, blocks.end()}});
  }
  return pages;
}

}  // namespace

const std::vector<ManualPage>& manual_pages() {
  static const std::vector<ManualPage> pages = read_manual();
  return pages;
}

}  // namespace hopscope::ui
