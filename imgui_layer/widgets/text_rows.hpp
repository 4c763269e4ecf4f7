// A field's text as rows on the screen. Every byte is in one row, so a caret can be anywhere.
#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "imgui_layer/theme/fonts.hpp"

namespace hopscope::ui {

class TextRows {
 public:
  // With a positive `width` it breaks at line ends and wraps, and stops after `most` rows. With none, all is
  // one row. The text must outlive it.
  TextRows(std::string_view text, Font font, float width, int most = std::numeric_limits<int>::max());

  [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] int row_of(std::size_t place) const;
  [[nodiscard]] std::size_t start(int row) const { return starts_[row]; }
  // The last place in the row: before the line end or the space at which it breaks.
  [[nodiscard]] std::size_t end(int row) const;
  // What is drawn of it.
  [[nodiscard]] std::string_view shown(int row) const;

  // How far along the row a place is. One in another row counts as the nearer end of this one.
  [[nodiscard]] float x_of(int row, std::size_t place) const;
  // Above the first row it is the start of the text, and below the last its end.
  [[nodiscard]] std::size_t place_at(int row, float x) const;

 private:
  std::string_view text_;
  Font font_;
  std::vector<std::size_t> starts_{0};  // and then where the last row stops
};

}  // namespace hopscope::ui
