#include "app/debugger/picture_camera.hpp"

#include <algorithm>

namespace hopscope::app {
namespace {

// The last level has no edges below it.
constexpr float last_level_share = 0.6F;
constexpr float side_margin = 24;

}  // namespace

void PictureCamera::frame(const TreePicture& picture, float width, float height, float scale) {
  leaves_ = picture.width();
  levels_ = static_cast<float>(picture.plies()) + last_level_share;
  width_ = std::max(width, 4 * side_margin * scale);
  height_ = std::max(height, 1.0F);
  scale_ = scale;
  zoom(1, 0, 0);
}

float PictureCamera::fitted_leaf() const {
  return std::min((width_ - side_margin * scale_) / leaves_, full_leaf * scale_);
}

float PictureCamera::fitted_level() const { return std::min(height_ / levels_, 1.4F * full_level * scale_); }

float PictureCamera::level_height() const {
  // Levels keep up with the leaves, so that a wide tree stays whole from top to bottom until it can be read.
  const float wanted = std::min(leaf_width() * full_level / full_leaf, full_level * scale_);
  return std::max(fitted_level(), std::min(wanted, fitted_level() * zoom_));
}

void PictureCamera::zoom(float factor, float x, float y) {
  const float across = (x - x_of(0)) / leaf_width();
  const float down = (y - y_of(0)) / level_height();
  const float closest =
      std::max({1.0F, full_leaf * scale_ / fitted_leaf(), full_level * scale_ / fitted_level()});
  zoom_ = std::clamp(zoom_ * factor, 1.0F, closest);
  if (factor == 1) return stay_on_the_tree();
  pan(x - x_of(across), y - y_of(0) - down * level_height());
}

void PictureCamera::pan(float x, float y) {
  centre_x_ -= x / (leaves_ * leaf_width());
  centre_y_ -= y / (levels_ * level_height());
  stay_on_the_tree();
}

void PictureCamera::bring_into_view(const PictureNode& node) {
  const float margin = std::min(full_leaf * scale_, width_ / 4);
  const float x = x_of(node.x);
  const float y = y_of(node.level);
  pan(x < margin || x > width_ - margin ? width_ / 2 - x : 0,
      std::clamp(y, 0.0F, std::max(0.0F, height_ - level_height())) - y);
}

void PictureCamera::stay_on_the_tree() {
  const auto within = [](float centre, float view, float tree) {
    const float half = std::min(view / tree, 1.0F) / 2;
    return std::clamp(centre, half, 1 - half);
  };
  centre_x_ = within(centre_x_, width_ - side_margin * scale_, leaves_ * leaf_width());
  centre_y_ = within(centre_y_, height_, levels_ * level_height());
}

}  // namespace hopscope::app
