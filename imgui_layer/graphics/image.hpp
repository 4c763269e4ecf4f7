// A picture in memory, and its PNG form.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/basics/fault.hpp"

namespace hopscope::ui {

struct Image {
  static constexpr int channels = 4;

  Image(int columns, int rows)
      : width(columns), height(rows), rgba(static_cast<std::size_t>(columns) * rows * channels) {}

  int width;
  int height;
  std::vector<std::uint8_t> rgba;  // Top row first; alpha is not premultiplied.
};

std::string encode_png(const Image& image);

Result<void> write_png(const Image& image, const std::string& path);

}  // namespace hopscope::ui
