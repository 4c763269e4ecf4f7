#include "imgui_layer/widgets/text_rows.hpp"

#include <algorithm>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/widgets/text_editor.hpp"

namespace hopscope::ui {
namespace {

// With the spaces and the line end that follow it.
std::size_t first_row_length(std::string_view text, Font font, float width) {
  // No row is longer, and looking no further keeps a huge paragraph from being searched for each of its rows.
  constexpr std::size_t longest_row = 4096;
  const std::string_view near = text.substr(0, character_start(text, longest_row));
  const std::string_view line = near.substr(0, near.find('\n'));
  std::size_t length = compat::wrap_length(ImGui::GetFont(), font_height(font), line, width);
  length = character_start(line, std::min(line.find_first_not_of(" \t", length), line.size()));
  if (text.substr(length).starts_with('\n')) return length + 1;
  return std::max(length, next_character(text, 0));
}

}  // namespace

TextRows::TextRows(std::string_view text, Font font, float width, int most) : text_(text), font_(font) {
  const UseFont used(font);
  while (width > 0 && starts_.back() < text.size() && count() < most)
    starts_.push_back(starts_.back() + first_row_length(text.substr(starts_.back()), font, width));
  if (count() == 0 || (text.ends_with('\n') && count() < most)) starts_.push_back(text.size());
}

int TextRows::row_of(std::size_t place) const {
  return std::min(count(), static_cast<int>(std::ranges::upper_bound(starts_, place) - starts_.begin())) - 1;
}

std::size_t TextRows::end(int row) const {
  return row + 1 < count() ? std::max(start(row), previous_character(text_, start(row + 1))) : starts_.back();
}

std::string_view TextRows::shown(int row) const {
  const std::string_view whole = text_.substr(start(row), start(row + 1) - start(row));
  return whole.substr(0, whole.find('\n'));
}

float TextRows::x_of(int row, std::size_t place) const {
  return measure(shown(row).substr(0, std::max(place, start(row)) - start(row)), font_).x;
}

std::size_t TextRows::place_at(int row, float x) const {
  if (row < 0 || row >= count()) return row < 0 ? 0 : starts_.back();
  std::size_t left = start(row);
  for (std::size_t right = end(row); left < right;) {
    const std::size_t middle = std::max(left, character_start(text_, (left + right) / 2));
    const std::size_t next = next_character(text_, middle);
    if ((x_of(row, middle) + x_of(row, next)) / 2 < x) {
      left = next;
    } else {
      right = middle;
    }
  }
  return left;
}

}  // namespace hopscope::ui
