#include "imgui_layer/graphics/label_font.hpp"

#include <cmath>

#include <stb_truetype.h>

#include "imgui_layer/graphics/faces.hpp"

namespace hopscope::ui {
namespace {

const stbtt_fontinfo* label_face() {
  static const stbtt_fontinfo face = [] {
    stbtt_fontinfo info{};
    stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(face_bytes(Face::SemiBold).data()), 0);
    return info;
  }();
  return &face;
}

float label_scale(float height) { return stbtt_ScaleForPixelHeight(label_face(), height); }

std::vector<int> label_code_points(std::string_view text) {
  std::vector<int> codes;
  while (!text.empty()) {
    unsigned int code = 0;
    const int length = ImTextCharFromUtf8(&code, text.data(), text.data() + text.size());
    text.remove_prefix(static_cast<std::size_t>(ImClamp(length, 1, static_cast<int>(text.size()))));
    codes.push_back(static_cast<int>(code));
  }
  return codes;
}

float letter_advance(int code, float height) {
  int advance = 0;
  stbtt_GetCodepointHMetrics(label_face(), code, &advance, nullptr);
  return static_cast<float>(advance) * label_scale(height);
}

}  // namespace

ImVec2 label_size(std::string_view text, float height) {
  float width = 0;
  for (const int code : label_code_points(text)) width += letter_advance(code, height);
  return {width, height};
}

std::vector<std::string_view> label_lines(std::string_view text, float height, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = text.size();
    while (length > 1 && label_size(text.substr(0, length), height).x > width) {
      const std::size_t last_break = text.find_last_of(" |", length - 2);
      if (last_break == std::string_view::npos) break;
      length = last_break + 1;
    }
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

float label_em(float height) {
  return label_scale(height) / stbtt_ScaleForMappingEmToPixels(label_face(), 1);
}

float label_baseline(float height) {
  int ascent = 0;
  stbtt_GetFontVMetrics(label_face(), &ascent, nullptr, nullptr);
  return static_cast<float>(ascent) * label_scale(height) - height / 2;
}

std::vector<LetterMask> rasterise_label(std::string_view text, ImVec2 centre, float height) {
  const float scale = label_scale(height);
  const int baseline = static_cast<int>(std::lround(centre.y + label_baseline(height)));
  float pen = centre.x - label_size(text, height).x / 2;
  std::vector<LetterMask> letters;
  for (const int code : label_code_points(text)) {
    LetterMask& letter = letters.emplace_back();
    unsigned char* const pixels =
        stbtt_GetCodepointBitmapSubpixel(label_face(), scale, scale, pen - std::floor(pen), 0, code,
                                         &letter.width, &letter.height, &letter.left, &letter.top);
    if (pixels != nullptr)
      letter.coverage.assign(pixels, pixels + std::ptrdiff_t{letter.width} * letter.height);
    stbtt_FreeBitmap(pixels, nullptr);
    letter.left += static_cast<int>(std::floor(pen));
    letter.top += baseline;
    pen += letter_advance(code, height);
  }
  return letters;
}

}  // namespace hopscope::ui
