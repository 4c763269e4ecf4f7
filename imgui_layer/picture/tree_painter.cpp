#include "imgui_layer/picture/tree_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace hopscope::ui {
namespace {

// A node is drawn in the largest of these that it has room for. Lengths are at scale 1.
struct NodeSize {
  float width;
  float radius;  // of its triangle
  float value;   // the heights of its texts
  float label;

  // With its move above it and its value below, and some of an edge.
  [[nodiscard]] constexpr float height() const { return 2 * radius + value + label + 18; }
};

constexpr auto node_sizes = std::to_array<NodeSize>(
    {{88, 18, 21, 17}, {64, 14, 17, 14}, {48, 11, 14, 14}, {40, 10, 14, 11}, {29, 8, 11, 11}});
constexpr std::size_t least_size_in_focus = 2;
constexpr float widths_for_labels_beside = 2.2F;
constexpr float largest_bare_radius = 7;

struct NodeShape {
  ImVec2 centre;
  float radius = 0;
  const NodeSize* size = nullptr;  // null without labels
  float room = 0;
  bool is_wide = false;  // its labels are beside it, as opposed to below
  bool has_window = false;
  bool is_raised = false;  // it is drawn larger than its room, on a card
  float top = 0;           // where the edges end
  float bottom = 0;
};

const NodeSize& level_size(const TreeFrame& frame) {
  const auto fits = [&](const NodeSize& size) {
    return size.height() * frame.scale <= frame.camera.level_height();
  };
  return *std::ranges::find_if(node_sizes.begin(), node_sizes.end() - 1, fits);
}

float level_middle(int level, const TreeFrame& frame) {
  const NodeSize& size = level_size(frame);
  return frame.rect.Min.y + frame.camera.y_of(level) +
         std::min((size.label + size.radius + 4) * frame.scale, frame.camera.level_height() * 0.4F);
}

class TreePainter {
 public:
  TreePainter(Canvas& canvas, const TreeScene& scene, const TreeFrame& frame)
      : canvas_(canvas), scene_(scene), frame_(frame) {
    for (int level = 0; level <= picture_.plies(); ++level) middles_.push_back(level_middle(level, frame));
    for (int place = scene.focus.value_or(-1); place >= 0; place = picture_.node(place).parent)
      lit_.insert(lit_.begin(), place);
  }

  void paint() {
    const std::vector<Drawn> nodes = nodes_in_view();
    for (const Drawn& node : nodes) paint_edge(node);
    paint_best_line();
    for (std::size_t i = 1; i < lit_.size(); ++i) {
      if (!picture_.node(lit_[i]).is_pruned()) paint_thick_edge(lit_[i], colours_.accent);
    }
    for (const Drawn& node : nodes) {
      if (!is_lit(node.place)) paint_node(node.place, node.shape);
    }
    for (const int place : lit_) paint_node(place, shape_of(place));
    paint_rising_value();
  }

 private:
  struct Drawn {
    int place = 0;
    NodeShape shape;
    ImVec2 from;  // where its edge starts
  };

  [[nodiscard]] float scaled(float length) const { return length * frame_.scale; }
  [[nodiscard]] float x_of(int place) const {
    return frame_.rect.Min.x + frame_.camera.x_of(picture_.node(place).x);
  }
  [[nodiscard]] bool is_lit(int place) const {
    const auto level = static_cast<std::size_t>(picture_.node(place).level);
    return level < lit_.size() && lit_[level] == place;
  }
  [[nodiscard]] bool has_returned(int place) const { return picture_.node(place).returned <= scene_.step; }

  [[nodiscard]] NodeShape shape_of(int place) const {
    const app::PictureNode& node = picture_.node(place);
    const bool is_parent = picture_.has_children(place);
    const bool wants_window = is_parent && picture_.trace().has_windows();
    const float x = x_of(place);
    NodeShape shape{.centre = {x, middles_[node.level]},
                    .room = std::min(node.room * leaf_, frame_.rect.GetWidth())};
    if (frame_.camera.is_fitted())
      shape.room = std::min(shape.room, 2 * std::min(x - frame_.rect.Min.x, frame_.rect.Max.x - x));
    shape.is_raised = is_lit(place) && shape.room < scaled(node_sizes[least_size_in_focus].width);
    if (shape.is_raised) shape.room = scaled(node_sizes[least_size_in_focus].width + 12);
    shape.radius = std::min({shape.room * 0.42F, scaled(largest_bare_radius), pitch_ / 5});
    for (const NodeSize& size : node_sizes) {
      if (shape.room < scaled(size.width) || pitch_ < scaled(size.height())) continue;
      const bool is_wide = is_parent && shape.room >= scaled(size.width * widths_for_labels_beside);
      const bool fits_window = is_wide || (pitch_ >= scaled(size.height() + 2 * size.label) &&
                                           shape.room >= scaled(size.label * 3.2F));
      // A smaller size that shows the window is better than a larger one without it.
      if (shape.size != nullptr && !fits_window) continue;
      shape.size = &size;
      shape.radius = scaled(size.radius);
      shape.is_wide = is_wide;
      shape.has_window = wants_window && fits_window;
      if (!wants_window || fits_window) break;
    }
    shape.top = shape.centre.y - shape.radius;
    shape.bottom = shape.centre.y + shape.radius * 0.8F;
    if (shape.size == nullptr) return shape;
    shape.top -= scaled(shape.size->label + 1);
    if (!shape.is_wide)
      shape.bottom += scaled(shape.size->value + 2 + (shape.has_window ? 2 * shape.size->label : 0));
    return shape;
  }

  // Of nodes that would fall on the same pixels, only the first is drawn, so the work is bounded by the view.
  [[nodiscard]] std::vector<Drawn> nodes_in_view() const {
    const float left = frame_.rect.Min.x - scaled(app::PictureCamera::full_leaf);
    const float right = frame_.rect.Max.x + scaled(app::PictureCamera::full_leaf);
    const float least_gap = scaled(2);
    std::vector<Drawn> drawn;
    std::vector<float> last_x(middles_.size(), -FLT_MAX);
    std::vector<Drawn> parents(middles_.size(), {.place = -1});
    for (int place = 0; place < std::ssize(picture_.nodes()) && picture_.node(place).entered <= scene_.step;
         ++place) {
      const app::PictureNode& node = picture_.node(place);
      const float x = x_of(place);
      const float parent_x = place > 0 ? x_of(node.parent) : x;
      if (std::max(x, parent_x) < left || std::min(x, parent_x) > right || x < last_x[node.level] + least_gap)
        continue;
      last_x[node.level] = x;
      Drawn& parent = parents[node.level];
      if (place > 0 && parent.place != node.parent) parent = {node.parent, shape_of(node.parent)};
      drawn.push_back({place, shape_of(place), {parent_x, parent.shape.bottom}});
    }
    return drawn;
  }

  void stroke(ImVec2 from, ImVec2 to, Colour colour, float thickness) {
    canvas_.line(std::array{from, to}, colour, scaled(thickness), false);
  }

  void paint_edge(const Drawn& node) {
    if (node.place == 0) return;
    const ImVec2 to{node.shape.centre.x, node.shape.top};
    const bool is_fine = leaf_ < scaled(8);
    if (!picture_.node(node.place).is_pruned())
      return stroke(node.from, to, is_fine ? colours_.faint : colours_.muted, is_fine ? 1 : 1.5F);
    if (is_fine) return stroke(node.from, to, faded(colours_.danger, 0.55F), 1);

    constexpr float most_dashes = 24;
    const float length = std::sqrt(ImLengthSqr(to - node.from));
    const float dashes = std::clamp(std::round(length / scaled(10)), 1.0F, most_dashes);
    for (int dash = 0; dash < static_cast<int>(dashes); ++dash) {
      const float start = static_cast<float>(dash) + 0.4F;
      stroke(ImLerp(node.from, to, start / dashes), ImLerp(node.from, to, (start + 0.6F) / dashes),
             colours_.faint, 1.5F);
    }
    // Two strokes across the edge.
    const ImVec2 along =
        (to - node.from) * (std::clamp(leaf_ / 5, scaled(3), scaled(9)) / std::max(length, 1.0F));
    const ImVec2 across = ImVec2{-along.y, along.x} + along * 0.3F;
    for (const float shift : {-0.35F, 0.35F}) {
      const ImVec2 middle = ImLerp(node.from, to, 0.66F) + along * shift;
      stroke(middle - across, middle + across, colours_.danger, leaf_ < scaled(24) ? 1.5F : 2.4F);
    }
  }

  [[nodiscard]] std::array<ImVec2, 2> edge_to(int place) const {
    const NodeShape parent = shape_of(picture_.node(place).parent);
    const NodeShape child = shape_of(place);
    return {ImVec2{parent.centre.x, parent.bottom}, ImVec2{child.centre.x, child.top}};
  }

  void paint_thick_edge(int place, Colour colour) {
    canvas_.line(edge_to(place), colour, scaled(3.5F), false);
  }

  // The way by which the top's value has come up.
  void paint_best_line() {
    for (int place = 0; (place = picture_.progress(place, scene_.step).best_child) >= 0;)
      paint_thick_edge(place, colours_.good);
  }

  // In the largest letters up to `height` that fit the room, if any do.
  void label(ImVec2 centre, std::string_view text, Colour colour, float height, float room) {
    if (text.empty()) return;
    for (const float letters : {21.0F, 17.0F, 14.0F, 11.0F}) {
      const float pixels = std::round(scaled(letters));
      if (letters > height) continue;
      const ImVec2 size = canvas_.text_size(text, pixels);
      if (size.x > room) continue;
      canvas_.box(centred(centre, size - ImVec2{0, scaled(2)}), faded(frame_.paper, 0.85F), scaled(3));
      return canvas_.text(centre, text, colour, pixels);
    }
    canvas_.text(centre, "…", colour, std::round(scaled(11)));
  }

  void paint_triangle(int place, const NodeShape& shape) {
    const app::PictureNode& node = picture_.node(place);
    const bool is_max = picture_.is_max(node.level);
    const float top = shape.centre.y - shape.radius;
    const float bottom = shape.centre.y + shape.radius * 0.8F;
    const float base = is_max ? bottom : top;
    const std::array corners{ImVec2{shape.centre.x, is_max ? top : bottom},
                             ImVec2{shape.centre.x - shape.radius, base},
                             ImVec2{shape.centre.x + shape.radius, base}};
    const Colour colour = node.is_pruned() ? colours_.faint : is_max ? colours_.max_node : colours_.min_node;
    // It is filled in once its value is known.
    const bool is_hollow = node.is_pruned() || !has_returned(place);
    canvas_.triangle(corners[0], corners[1], corners[2], is_hollow ? frame_.paper : colour);
    if (is_hollow) canvas_.line(corners, colour, scaled(node.is_pruned() ? 1.2F : 2.2F), true);
    if (scene_.focus == place)
      canvas_.ring(shape.centre, std::max(shape.radius * 1.45F, scaled(6)), colours_.text, scaled(2));
    if (node.is_pruned() || scene_.findings == nullptr) return;
    const auto grade =
        picture_.is_folded(place) ? scene_.findings->within(*node.visit) : scene_.findings->at(*node.visit);
    if (!grade) return;
    const ImVec2 mark = shape.centre + ImVec2{shape.radius, -shape.radius * 0.5F};
    canvas_.disc(mark, scaled(7), *grade == ai::audit::Grade::Fault ? colours_.danger : colours_.warning);
    canvas_.text(mark, "!", colours_.on_accent, std::round(scaled(14)));
  }

  void paint_node(int place, const NodeShape& shape) {
    const app::PictureNode& node = picture_.node(place);
    const float reach = std::max(shape.room, scaled(app::PictureCamera::full_leaf));
    if (shape.centre.x + reach < frame_.rect.Min.x || shape.centre.x - reach > frame_.rect.Max.x) return;
    if (shape.is_raised && shape.size != nullptr) {
      const Rect card{shape.centre.x - shape.room / 2, shape.top, shape.centre.x + shape.room / 2,
                      shape.bottom};
      canvas_.box(inset(card, -scaled(2)), colours_.accent, scaled(6));
      canvas_.box(inset(card, -scaled(1)), frame_.paper, scaled(5));
    }
    if (shape.radius >= scaled(1.5F) || is_lit(place)) paint_triangle(place, shape);
    if (shape.size == nullptr) return paint_crowded_value(place, shape);
    if (!node.visit || !node.visit->is_root()) {
      label({shape.centre.x, shape.top + scaled(shape.size->label / 2)}, node.title,
            node.is_pruned() ? colours_.muted : colours_.text, shape.size->label, shape.room);
    }
    if (!node.is_pruned()) paint_figures(place, shape);
  }

  // Leaves that are too close for their values in one row may have room in two or three.
  void paint_crowded_value(int place, const NodeShape& shape) {
    constexpr int most_rows = 3;
    const NodeSize& size = node_sizes[least_size_in_focus];
    const app::PictureNode& node = picture_.node(place);
    const int rows = static_cast<int>(std::ceil(scaled(size.width) * 0.8F / leaf_));
    if (node.is_pruned() || node.level < picture_.plies() || rows > most_rows) return;
    // The nudge keeps rounding errors from putting two neighbours in one row.
    const float y = shape.bottom +
                    scaled(size.value) * (0.7F + static_cast<float>(static_cast<int>(node.x + 0.05F) % rows));
    if (y + scaled(size.value / 2) > frame_.rect.Max.y) return;
    label({shape.centre.x, y}, scene_.words.value(place, scene_.step), colours_.text, size.value,
          leaf_ * static_cast<float>(rows));
  }

  void paint_figures(int place, const NodeShape& shape) {
    const NodeSize& size = *shape.size;
    const float line = scaled(size.label);
    const float side = shape.radius * 1.45F + scaled(2);
    const float room = shape.is_wide ? shape.room / 2 - side : shape.room;
    const auto half_width = [&](std::string_view text, float height) {
      return std::min(canvas_.text_size(text, std::round(scaled(height))).x, room) / 2;
    };
    const std::string value = scene_.words.value(place, scene_.step);
    const ImVec2 below = shape.centre + ImVec2{0, shape.radius * 0.8F + scaled(size.value / 2 + 2)};
    label(shape.is_wide ? shape.centre + ImVec2{side + half_width(value, size.value), 0} : below, value,
          has_returned(place) ? colours_.text : colours_.accent, size.value, room);
    if (picture_.is_folded(place))
      canvas_.text(below + ImVec2{0, scaled(size.value / 2 + 1)}, "···", colours_.muted,
                   std::round(scaled(size.value)));
    if (!shape.has_window) return;

    const auto [alpha, beta] = scene_.words.window(place, scene_.step);
    const ai::ScoreWindow window = picture_.progress(place, scene_.step).window;
    const Colour colour = window.alpha >= window.beta ? colours_.danger : colours_.muted;
    const ImVec2 first = shape.is_wide ? shape.centre - ImVec2{side + std::max(half_width(alpha, size.label),
                                                                               half_width(beta, size.label)),
                                                               line / 2}
                                       : below + ImVec2{0, (scaled(size.value) + line) / 2};
    label(first, alpha, colour, size.label, room);
    label(first + ImVec2{0, line}, beta, colour, size.label, room);
  }

  // The value travels up its edge, and leaves an arrow behind.
  void paint_rising_value() {
    const app::TreePicture::Step& step = picture_.step(scene_.step);
    if (!step.returning || step.place == 0) return;
    const auto [parent, child] = edge_to(step.place);
    const ImVec2 up = (parent - child) * (scaled(8) / std::max(std::sqrt(ImLengthSqr(parent - child)), 1.0F));
    const ImVec2 middle = ImLerp(child, parent, 0.5F);
    canvas_.triangle(middle + up, middle - up + ImVec2{up.y, -up.x}, middle - up - ImVec2{up.y, -up.x},
                     colours_.accent);
    const std::string value = scene_.words.value(step.place, scene_.step);
    if (scene_.rise >= 1 || value.empty()) return;
    const float height = std::round(scaled(17));
    const ImVec2 at = ImLerp(child, parent, scene_.rise * (2 - scene_.rise));
    canvas_.box(centred(at, canvas_.text_size(value, height) + ImVec2{scaled(12), scaled(4)}),
                colours_.accent, height);
    canvas_.text(at, value, colours_.on_accent, height);
  }

  Canvas& canvas_;
  const TreeScene& scene_;
  const TreeFrame& frame_;
  const app::TreePicture& picture_ = scene_.picture;
  const Palette& colours_ = frame_.colours;
  float leaf_ = frame_.camera.leaf_width();
  float pitch_ = frame_.camera.level_height();
  std::vector<float> middles_;  // of each level
  std::vector<int> lit_;        // a place on each level, down to the focus
};

}  // namespace

void paint_tree(Canvas& canvas, const TreeScene& scene, const TreeFrame& frame) {
  canvas.push_clip(frame.rect);
  TreePainter(canvas, scene, frame).paint();
  canvas.pop_clip();
}

void paint_level_names(Canvas& canvas, const TreeScene& scene, const TreeFrame& frame) {
  const float x = frame.rect.Min.x - level_names_width * frame.scale / 2;
  const float height = std::round(17 * frame.scale);
  const bool has_two_lines =
      scene.words.view() == app::ScoreView::Minimax && frame.camera.level_height() >= 2.4F * height;
  for (int level = 0; level <= scene.picture.plies() && frame.camera.level_height() >= height; ++level) {
    const float y = level_middle(level, frame);
    if (y < frame.rect.Min.y + height / 2 || y > frame.rect.Max.y - height / 2) continue;
    const bool is_max = scene.picture.is_max(level);
    const Colour colour = is_max ? frame.colours.max_node : frame.colours.min_node;
    if (has_two_lines) canvas.text({x, y - height / 2}, is_max ? "MAX" : "MIN", colour, height);
    canvas.text({x, has_two_lines ? y + height / 2 : y}, scene.words.side(level),
                has_two_lines ? frame.colours.muted : colour,
                has_two_lines ? std::round(14 * frame.scale) : height);
  }
}

ImVec2 node_centre(const app::PictureNode& node, const TreeFrame& frame) {
  return {frame.rect.Min.x + frame.camera.x_of(node.x), level_middle(node.level, frame)};
}

std::optional<int> node_near(ImVec2 point, const TreeScene& scene, const TreeFrame& frame) {
  const float reach = 36 * frame.scale;
  const int level =
      static_cast<int>(std::lround((point.y - level_middle(0, frame)) / frame.camera.level_height()));
  if (std::abs(point.y - level_middle(level, frame)) > reach) return std::nullopt;
  std::optional<int> nearest;
  float least = reach;
  for (int place = 0; place < std::ssize(scene.picture.nodes()); ++place) {
    const app::PictureNode& node = scene.picture.node(place);
    if (node.level != level || node.entered > scene.step) continue;
    const float distance = std::abs(frame.rect.Min.x + frame.camera.x_of(node.x) - point.x);
    if (distance < least) nearest = place;
    least = std::min(least, distance);
  }
  return nearest;
}

}  // namespace hopscope::ui
