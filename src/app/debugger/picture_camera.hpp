// Which part of a picture of a search is in view. Zooming spreads the tree sideways, and spreads its levels
// only until their labels have room.
#pragma once

#include "app/debugger/tree_picture.hpp"

namespace hopscope::app {

// Lengths are pixels from the top left of the view.
class PictureCamera {
 public:
  // What a leaf and a level need for labels of full size, at scale 1.
  static constexpr float full_leaf = 110;
  static constexpr float full_level = 160;

  // Call it before the rest, whenever the picture or the view may have changed.
  void frame(const TreePicture& picture, float width, float height, float scale);

  [[nodiscard]] float leaf_width() const { return fitted_leaf() * zoom_; }
  [[nodiscard]] float level_height() const;
  [[nodiscard]] float x_of(float x) const { return width_ / 2 + (x - centre_x_ * leaves_) * leaf_width(); }
  // The top of a level's band.
  [[nodiscard]] float y_of(int level) const {
    return height_ / 2 + (static_cast<float>(level) - centre_y_ * levels_) * level_height();
  }

  [[nodiscard]] bool is_fitted() const { return zoom_ == 1; }
  void fit() { zoom_ = 1; }
  // The point stays where it is.
  void zoom(float factor, float x, float y);
  void pan(float x, float y);
  // Moves only if the node is near an edge of the view, or past it.
  void bring_into_view(const PictureNode& node);

 private:
  [[nodiscard]] float fitted_leaf() const;
  [[nodiscard]] float fitted_level() const;
  void stay_on_the_tree();

  float leaves_ = 1;
  float levels_ = 1;
  float width_ = 1;
  float height_ = 1;
  float scale_ = 1;
  float zoom_ = 1;
  // As shares of the tree's width and height.
  float centre_x_ = 0.5F;
  float centre_y_ = 0.5F;
};

}  // namespace hopscope::app
