#include "imgui_layer/graphics/raster_canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "imgui_layer/graphics/label_font.hpp"

namespace hopscope::ui {
namespace {

constexpr float full_channel = 255;
constexpr std::array channel_shifts{IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT};

float distance_between(ImVec2 a, ImVec2 b) { return std::sqrt(ImLengthSqr(a - b)); }

// How far `point` lies beyond `to`, on the line that comes from `from`.
float distance_past(ImVec2 from, ImVec2 to, ImVec2 point) {
  return ImDot(point - to, to - from) / std::max(distance_between(from, to), FLT_EPSILON);
}

// Positive on the left of the line, as the screen shows it.
float distance_beside(ImVec2 from, ImVec2 to, ImVec2 point) {
  return distance_past(from + ImVec2{from.y - to.y, to.x - from.x}, from, point);
}

Rect bounds_of(std::span<const ImVec2> points, float margin) {
  Rect bounds{points.front(), points.front()};
  for (const ImVec2 point : points) bounds.Add(point);
  return inset(bounds, -margin);
}

}  // namespace

RasterCanvas::RasterCanvas(int width, int height, Colour paper)
    : image_(width, height), clips_{{0, 0, static_cast<float>(width), static_cast<float>(height)}} {
  for (std::size_t at = 0; at < image_.rgba.size(); ++at)
    image_.rgba[at] = static_cast<std::uint8_t>((paper | IM_COL32_A_MASK) >> (at % Image::channels * 8));
}

template <class Distance>
void RasterCanvas::fill(Rect bounds, Colour colour, Distance distance) {
  bounds.Expand(1);
  bounds.ClipWithFull(clips_.back());
  for (int y = static_cast<int>(bounds.Min.y); static_cast<float>(y) < bounds.Max.y; ++y) {
    for (int x = static_cast<int>(bounds.Min.x); static_cast<float>(x) < bounds.Max.x; ++x)
      blend(x, y, colour,
            0.5F - distance(ImVec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
  }
}

void RasterCanvas::blend(int x, int y, Colour colour, float coverage) {
  if (coverage <= 0 || !clips_.back().Contains(ImVec2{static_cast<float>(x), static_cast<float>(y)})) return;
  const float share =
      std::min(coverage, 1.0F) * static_cast<float>(colour >> IM_COL32_A_SHIFT) / full_channel;
  std::uint8_t* channel = &image_.rgba[(static_cast<std::size_t>(y) * image_.width + x) * Image::channels];
  for (const int shift : channel_shifts) {
    const auto under = static_cast<float>(*channel);
    *channel++ = static_cast<std::uint8_t>(
        std::lrint(under + (static_cast<float>(colour >> shift & 0xFF) - under) * share));
  }
}

void RasterCanvas::box(const Rect& rect, Colour colour, float rounding) {
  const ImVec2 centre = rect.GetCenter();
  const ImVec2 core = rect.GetSize() / 2 - ImVec2{rounding, rounding};
  fill(rect, colour, [&](ImVec2 point) {
    const float x = std::abs(point.x - centre.x) - core.x;
    const float y = std::abs(point.y - centre.y) - core.y;
    return (x > 0 && y > 0 ? std::hypot(x, y) : std::max(x, y)) - rounding;
  });
}

void RasterCanvas::disc(ImVec2 centre, float radius, Colour colour) {
  fill(bounds_of({&centre, 1}, radius), colour,
       [&](ImVec2 point) { return distance_between(point, centre) - radius; });
}

void RasterCanvas::ring(ImVec2 centre, float radius, Colour colour, float thickness) {
  fill(bounds_of({&centre, 1}, radius + thickness / 2), colour,
       [&](ImVec2 point) { return std::abs(distance_between(point, centre) - radius) - thickness / 2; });
}

void RasterCanvas::line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) {
  if (points.size() < 2) return;
  const std::size_t segments = closed ? points.size() : points.size() - 1;
  fill(bounds_of(points, thickness / 2), colour, [&](ImVec2 point) {
    float nearest = FLT_MAX;
    for (std::size_t i = 0; i < segments; ++i) {
      const ImVec2 from = points[i];
      const ImVec2 to = points[(i + 1) % points.size()];
      float distance = distance_between(point, ImLineClosestPoint(from, to, point)) - thickness / 2;
      // Ends are cut square, or a dashed line's gaps would close.
      if (!closed && i == 0) distance = std::max(distance, distance_past(to, from, point));
      if (!closed && i + 1 == segments) distance = std::max(distance, distance_past(from, to, point));
      nearest = std::min(nearest, distance);
    }
    return nearest;
  });
}

void RasterCanvas::triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) {
  if (distance_beside(a, b, c) > 0) std::swap(b, c);
  fill(bounds_of(std::array{a, b, c}, 0), colour, [&](ImVec2 point) {
    return std::max(
        {distance_beside(a, b, point), distance_beside(b, c, point), distance_beside(c, a, point)});
  });
}

void RasterCanvas::polygon(std::span<const ImVec2> points, Colour colour) {
  fill(bounds_of(points, 0), colour, [&](ImVec2 point) {
    float nearest = FLT_MAX;
    bool is_inside = false;
    ImVec2 from = points.back();
    for (const ImVec2 to : points) {
      nearest = std::min(nearest, distance_between(point, ImLineClosestPoint(from, to, point)));
      // From inside, a ray to the right crosses the outline an odd number of times.
      const bool is_level = (from.y > point.y) != (to.y > point.y);
      if (is_level && point.x < std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
        is_inside = !is_inside;
      from = to;
    }
    return is_inside ? -nearest : nearest;
  });
}

void RasterCanvas::text(ImVec2 centre, std::string_view text, Colour colour, float height) {
  for (const LetterMask& letter : rasterise_label(text, centre, height)) {
    for (int i = 0; const std::uint8_t coverage : letter.coverage) {
      blend(letter.left + i % letter.width, letter.top + i / letter.width, colour,
            static_cast<float>(coverage) / full_channel);
      ++i;
    }
  }
}

ImVec2 RasterCanvas::text_size(std::string_view text, float height) const { return label_size(text, height); }

void RasterCanvas::chessman(Chessman man, ImVec2 centre, float size, float opacity) {
  const Image picture = rasterise_chessman(man, static_cast<int>(std::lround(size)));
  const ImVec2 corner = snapped(centre - ImVec2{size, size} / 2);
  for (int i = 0; i < picture.width * picture.height; ++i) {
    const std::uint8_t* const pixel = &picture.rgba[static_cast<std::size_t>(i) * Image::channels];
    blend(static_cast<int>(corner.x) + i % picture.width, static_cast<int>(corner.y) + i / picture.width,
          IM_COL32(pixel[0], pixel[1], pixel[2], pixel[3]), opacity);
  }
}

void RasterCanvas::push_clip(const Rect& rect) {
  Rect within = rect;
  within.ClipWithFull(clips_.back());
  clips_.push_back(within);
}

}  // namespace hopscope::ui
