#include "imgui_layer/graphics/chessman_shapes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include <stb_truetype.h>

#include "imgui_layer/graphics/faces.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {
namespace {

constexpr int white_king_code = 0x2654;
constexpr int figure_count = 6;
// The king's height as a share of its square. The other men keep their sizes beside it.
constexpr float king_share = 0.82F;
// The rasteriser takes 16-bit coordinates: this many to a square.
constexpr float raster_units = 8192;

int chessman_index(Chessman man) { return static_cast<int>(man.figure) + (man.white ? 0 : figure_count); }

Rect glyph_bounds(const stbtt_fontinfo& font, int code) {
  int left = 0;
  int bottom = 0;
  int right = 0;
  int top = 0;
  stbtt_GetCodepointBox(&font, code, &left, &bottom, &right, &top);
  return {static_cast<float>(left), static_cast<float>(bottom), static_cast<float>(right),
          static_cast<float>(top)};
}

std::vector<Contour> read_contours(const stbtt_fontinfo& font, int code) {
  // The glyphs sit high on their line, so they are placed by their bounds.
  const ImVec2 centre = glyph_bounds(font, code).GetCenter();
  const float scale = king_share / glyph_bounds(font, white_king_code).GetHeight();
  const auto place = [&](float x, float y) {
    return ImVec2{0.5F + (x - centre.x) * scale, 0.5F - (y - centre.y) * scale};
  };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&font, code, &vertices);
  std::vector<Contour> contours;
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const ImVec2 to = place(vertex.x, vertex.y);
    if (vertex.type == STBTT_vmove) {
      contours.emplace_back();
    } else {
      contours.back().push_back({vertex.type == STBTT_vcurve ? place(vertex.cx, vertex.cy) : to, to});
    }
  }
  stbtt_FreeShape(&font, vertices);
  return contours;
}

// TrueType winds solids clockwise, and holes the other way.
bool is_hole(const Contour& contour) {
  float twice_area = 0;
  ImVec2 from = contour.back().to;
  for (const Curve& curve : contour) {
    for (const ImVec2 to : {curve.control, curve.to}) {
      twice_area += from.x * to.y - to.x * from.y;
      from = to;
    }
  }
  return twice_area < 0;
}

auto read_chessman_shapes() {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(face_bytes(Face::Symbols).data()), 0);
  std::array<ChessmanShape, std::size_t{2} * figure_count> shapes;
  int code = white_king_code;
  for (ChessmanShape& shape : shapes) {
    shape.silhouette = shape.glyph = read_contours(font, code++);
    std::erase_if(shape.silhouette, is_hole);
  }
  return shapes;
}

std::vector<std::uint8_t> coverage(const std::vector<Contour>& contours, int size) {
  const auto units = [](float share) { return static_cast<stbtt_vertex_type>(share * raster_units); };
  std::vector<stbtt_vertex> vertices;
  const auto add = [&](unsigned char type, const Curve& curve) {
    vertices.push_back({.x = units(curve.to.x),
                        .y = units(curve.to.y),
                        .cx = units(curve.control.x),
                        .cy = units(curve.control.y),
                        .type = type});
  };
  for (const Contour& contour : contours) {
    add(STBTT_vmove, contour.back());
    for (const Curve& curve : contour) add(STBTT_vcurve, curve);
  }
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size) * size);
  stbtt__bitmap bitmap{.w = size, .h = size, .stride = size, .pixels = pixels.data()};
  const float scale = static_cast<float>(size) / raster_units;
  constexpr float flatness = 0.1F;
  stbtt_Rasterize(&bitmap, flatness, vertices.data(), static_cast<int>(vertices.size()), scale, scale, 0, 0,
                  0, 0, 0, nullptr);
  return pixels;
}

}  // namespace

const ChessmanShape& chessman_shape(Chessman man) {
  static const auto shapes = read_chessman_shapes();
  return shapes[chessman_index(man)];
}

Image rasterise_chessman(Chessman man, int size) {
  const auto solid = coverage(chessman_shape(man).silhouette, size);
  const auto inked = coverage(chessman_shape(man).glyph, size);
  const auto [fill, ink] = man.colours;
  Image image(size, size);
  auto out = image.rgba.begin();
  for (std::size_t i = 0; i < solid.size(); ++i) {
    // The ink's share of what is covered, so that no rim of the fill shows outside it. Clear pixels are ink
    // too, for filters that blend them in.
    const unsigned alpha = std::max(solid[i], inked[i]);
    const unsigned share = alpha == 0 ? 255 : inked[i] * 255 / alpha;
    for (const int shift : {IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT})
      *out++ = static_cast<std::uint8_t>(
          ((ink >> shift & 255) * share + (fill >> shift & 255) * (255 - share)) / 255);
    *out++ = static_cast<std::uint8_t>(alpha);
  }
  return image;
}

}  // namespace hopscope::ui
