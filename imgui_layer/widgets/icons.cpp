#include "imgui_layer/widgets/icons.hpp"

#include <algorithm>
#include <initializer_list>
#include <numbers>

#include "imgui_layer/platform/compat.hpp"

namespace hopscope::ui {
namespace {

// Draws on a grid from -8 to 8, with y downwards.
class IconPen {
 public:
  using Points = std::initializer_list<ImVec2>;

  IconPen(ImDrawList* list, ImVec2 centre, float size, Colour colour)
      : list_(list), centre_(centre), unit_(size / 16), colour_(colour) {}

  // The same pen, turned clockwise. Unlike mirroring, this keeps the winding that smooth fills depend on.
  [[nodiscard]] IconPen turned(int quarters) const {
    IconPen pen = *this;
    pen.quarters_ += quarters;
    return pen;
  }

  void line(Points points, bool closed = false) const {
    trace(points);
    stroke_path(list_, colour_, thickness(), closed);
  }

  // The points run clockwise around a convex shape.
  void fill(Points points) const {
    trace(points);
    list_->PathFillConvex(colour_);
  }

  void box(float left, float top, float right, float bottom) const {
    fill({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
  }

  // Angles are in degrees, clockwise from the right.
  void arc(ImVec2 centre, float radius, float from, float to) const {
    constexpr float radians = std::numbers::pi_v<float> / 180;
    list_->PathArcTo(at(centre), radius * unit_, from * radians, to * radians, 16);
    stroke_path(list_, colour_, thickness());
  }

  void ring(ImVec2 centre, float radius) const {
    list_->AddCircle(at(centre), radius * unit_, colour_, 0, thickness());
  }
  void dot(ImVec2 centre, float radius) const { list_->AddCircleFilled(at(centre), radius * unit_, colour_); }

 private:
  [[nodiscard]] float thickness() const { return std::max(1.0F, unit_ * 1.5F); }

  [[nodiscard]] ImVec2 at(ImVec2 point) const {
    for (int i = 0; i < quarters_; ++i) point = {-point.y, point.x};
    return centre_ + point * unit_;
  }

  void trace(Points points) const {
    for (const ImVec2 point : points) list_->PathLineTo(at(point));
  }

  ImDrawList* list_;
  ImVec2 centre_;
  float unit_;
  Colour colour_;
  int quarters_ = 0;
};

void pen_chevron(const IconPen& pen) { pen.line({{-2, -4}, {2, 0}, {-2, 4}}); }

void pen_to_end(const IconPen& pen) {
  pen.line({{-4.5, -5.5}, {1, 0}, {-4.5, 5.5}});
  pen.box(3, -6, 5, 6);
}

void pen_cross(const IconPen& pen, float x, float reach) {
  pen.line({{x - reach, -reach}, {x + reach, reach}});
  pen.line({{x - reach, reach}, {x + reach, -reach}});
}

void pen_help(const IconPen& pen) {
  pen.ring({0, 0}, 7.5);
  pen.arc({0, -1.75}, 2.25, 180, 440);
  pen.line({{0, 0}, {0, 2}});
  pen.dot({0, 4}, 1);
}

void pen_speaker(const IconPen& pen, bool sounding) {
  pen.box(-7, -2, -3, 2);
  pen.fill({{-4.5, -2}, {0, -6}, {0, 6}, {-4.5, 2}});
  if (!sounding) {
    pen_cross(pen, 5, 2.5);
    return;
  }
  for (const float radius : {3.5F, 6.75F}) pen.arc({0, 0}, radius, -48, 48);
}

void pen_eye(const IconPen& pen, bool open) {
  pen.arc({0, 4}, 8.5, 208, 332);
  pen.arc({0, -4}, 8.5, 28, 152);
  pen.dot({0, 0}, 2.25);
  if (!open) pen.line({{-6, 6}, {6, -6}});
}

// Two arrows on one diagonal, each with its tip at `tip` from the centre and its tail at `tail`.
void pen_diagonal_arrows(const IconPen& pen, float tip, float tail) {
  const float barb = tip + (tail > tip ? 4.0F : -4.0F);
  for (const IconPen& half : {pen, pen.turned(2)}) {
    half.line({{tail, -tail}, {tip, -tip}});
    half.line({{barb, -tip}, {tip, -tip}, {tip, -barb}});
  }
}

// `way` is -1 for an arrow that points left, and 1 for right.
void pen_return_arrow(const IconPen& pen, float way) {
  pen.line({{2.5F * way, -6}, {6 * way, -2.5}, {2.5F * way, 1}});
  pen.line({{6 * way, -2.5}, {-3 * way, -2.5}, {-6 * way, 0}, {-6 * way, 3}, {-3 * way, 5.5}, {way, 5.5}});
}

void pen_warning(const IconPen& pen) {
  pen.line({{0, -6}, {7, 6}, {-7, 6}}, true);
  pen.line({{0, -2}, {0, 2}});
  pen.dot({0, 3.75}, 0.875);
}

}  // namespace

void draw_icon(ImDrawList* list, Icon icon, ImVec2 centre, float size, Colour colour) {
  const IconPen pen(list, snapped(centre), size, colour);
  switch (icon) {
    case Icon::First: pen_to_end(pen.turned(2)); break;
    case Icon::Last: pen_to_end(pen); break;
    case Icon::Play: pen.fill({{-4, -6}, {6, 0}, {-4, 6}}); break;
    case Icon::Pause:
      for (const float left : {-4.0F, 1.0F}) pen.box(left, -5, left + 3, 5);
      break;
    case Icon::Stop: pen.box(-5, -5, 5, 5); break;
    case Icon::Close: pen_cross(pen, 0, 4.5); break;
    case Icon::Help: pen_help(pen); break;
    case Icon::SoundOn: pen_speaker(pen, true); break;
    case Icon::SoundOff: pen_speaker(pen, false); break;
    case Icon::Plus: pen.box(-1, -5, 1, 5); [[fallthrough]];
    case Icon::Minus: pen.box(-5, -1, 5, 1); break;
    case Icon::ChevronLeft: pen_chevron(pen.turned(2)); break;
    case Icon::ChevronRight: pen_chevron(pen); break;
    case Icon::ChevronUp: pen_chevron(pen.turned(3)); break;
    case Icon::ChevronDown: pen_chevron(pen.turned(1)); break;
    case Icon::Search:
      pen.ring({-1.5, -1.5}, 5);
      pen.line({{2, 2}, {6.5, 6.5}});
      break;
    case Icon::Check: pen.line({{-5, 0.5}, {-1.5, 4}, {5, -4}}); break;
    case Icon::Warning: pen_warning(pen); break;
    case Icon::Eye: pen_eye(pen, true); break;
    case Icon::EyeOff: pen_eye(pen, false); break;
    case Icon::Person:
      pen.ring({0, -3.5}, 3.5);
      pen.arc({0, 7.5}, 6, 185, 355);
      break;
    case Icon::Computer:
      pen.line({{-6.5, -5.5}, {6.5, -5.5}, {6.5, 3.5}, {-6.5, 3.5}}, true);
      pen.line({{-3.5, 6.5}, {3.5, 6.5}});
      break;
    case Icon::Flag:
      pen.line({{-4.5, 7}, {-4.5, -5.5}, {5.5, -5.5}, {3, -2}, {5.5, 1.5}, {-4.5, 1.5}});
      break;
    case Icon::Enlarge: pen_diagonal_arrows(pen, 5.5, 1); break;
    case Icon::Shrink: pen_diagonal_arrows(pen, 1.5, 6); break;
    case Icon::Half:
      for (const float y : {-2.5F, 2.5F}) pen.box(-6, y - 1, 6, y + 1);
      break;
    case Icon::Bulb:
      pen.arc({0, -2}, 5, 120, 420);
      pen.line({{-2.5, 2}, {-2.5, 4.5}, {2.5, 4.5}, {2.5, 2}});
      pen.line({{-1.5, 7}, {1.5, 7}});
      break;
    case Icon::Undo: pen_return_arrow(pen, -1); break;
    case Icon::Redo: pen_return_arrow(pen, 1); break;
    case Icon::More:
      for (const float x : {-5.0F, 0.0F, 5.0F}) pen.dot({x, 0}, 1.5);
      break;
  }
}

}  // namespace hopscope::ui
