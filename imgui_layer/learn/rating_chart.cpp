#include "imgui_layer/learn/rating_chart.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/chrono.h>

#include "app/services/local_time.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr int rating_grid_unit = 50;
constexpr int rating_grid_gaps = 3;  // or one more, once the ends are rounded
constexpr float rating_dot_radius = 3.5F;

std::string day_text(app::Date date) { return fmt::format("{:%Y-%m-%d}", app::local_time(date)); }

// Puzzles are evenly spaced, since by the clock a whole sitting would be one upright line.
class RatingPlot {
 public:
  RatingPlot(std::span<const app::RatingPoint> curve, const Rect& rect) : curve_(curve), rect_(rect) {
    const auto [least, most] = std::ranges::minmax(curve, {}, &app::RatingPoint::rating);
    low_ = std::min(least.rating, start_);
    high_ = std::max(most.rating, start_);
    step_ = ((high_ - low_) / rating_grid_gaps / rating_grid_unit + 1) * rating_grid_unit;
    low_ -= (low_ % step_ + step_) % step_;
    high_ += step_ - high_ % step_;
  }

  // Point 0 is the rating before any puzzle.
  [[nodiscard]] ImVec2 point(std::size_t tries) const {
    return {rect_.Min.x + rect_.GetWidth() * static_cast<float>(tries) / static_cast<float>(curve_.size()),
            y_of(tries == 0 ? start_ : curve_[tries - 1].rating)};
  }

  [[nodiscard]] std::size_t tries_at(float x) const {
    const auto all = static_cast<float>(curve_.size());
    return static_cast<std::size_t>(
        std::clamp(std::round((x - rect_.Min.x) / rect_.GetWidth() * all), 1.0F, all));
  }

  void draw_grid(const Rect& margin) const {
    for (int rating = low_; rating <= high_; rating += step_) {
      const float y = std::floor(y_of(rating));
      list_->AddRectFilled({rect_.Min.x, y}, {rect_.Max.x, y + px(size::hairline)}, colours().border);
      const float half = font_height(Font::Small) / 2;
      draw_label({{margin.Min.x, y - half}, {margin.Max.x, y + half}}, std::to_string(rating),
                 colours().muted, Font::Small, 1);
    }
  }

  // At most a point for each pixel.
  void draw_curve() const {
    const std::size_t stride = curve_.size() / static_cast<std::size_t>(std::max(rect_.GetWidth(), 1.0F)) + 1;
    std::vector<ImVec2> points;
    for (std::size_t tries = 0; tries < curve_.size(); tries += stride) points.push_back(point(tries));
    points.push_back(point(curve_.size()));
    stroke_line(list_, points, colours().accent, px(size::stroke));
  }

 private:
  [[nodiscard]] float y_of(int rating) const {
    return rect_.Max.y -
           rect_.GetHeight() * static_cast<float>(rating - low_) / static_cast<float>(high_ - low_);
  }

  std::span<const app::RatingPoint> curve_;
  Rect rect_;
  int start_ = static_cast<int>(app::first_rating.rating);
  int low_ = 0;
  int high_ = 0;
  int step_ = 0;
  ImDrawList* list_ = ImGui::GetWindowDrawList();
};

}  // namespace

void draw_rating_chart(std::span<const app::RatingPoint> curve, float height) {
  const Press press = pressable("Rating chart", {ImGui::GetContentRegionAvail().x, height});
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(press.rect.Min, press.rect.Max, colours().sunken, px(size::rounding));
  Rect room{press.rect.Min + px(size::gap, size::padding),
            press.rect.Max - px(size::padding, size::tight_gap)};
  const Rect margin = cut_left(room, measure("0000", Font::Small).x, px(size::gap));
  const Rect days = cut_bottom(room, line_pitch(Font::Small), px(size::tight_gap));
  text_in(days, day_text(curve.front().date), small_print);
  text_in(days, day_text(curve.back().date), small_print, 1);

  const RatingPlot plot(curve, room);
  plot.draw_grid(margin);
  plot.draw_curve();
  const std::size_t tries = press.hovered ? plot.tries_at(ImGui::GetMousePos().x) : curve.size();
  list->AddCircleFilled(plot.point(tries), px(rating_dot_radius), colours().accent);
  if (press.hovered)
    show_tooltip_under(press.rect,
                       fmt::format("{} on {}", curve[tries - 1].rating, day_text(curve[tries - 1].date)));
}

}  // namespace hopscope::ui
