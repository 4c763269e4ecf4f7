// Two pictures of a search: how it went from depth to depth, and where its nodes went.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "ai/trace/queries.hpp"
#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float plot_label_width = 48;
constexpr float score_plot_height = 46;
constexpr float nodes_plot_height = 24;
constexpr float plot_text_height = 17;
constexpr float icicle_row_height = 18;
constexpr std::size_t most_plotted_depths = 40;

// The four strips of the plot by depth, or of one column of it.
struct PlotStrips {
  explicit PlotStrips(const Rect& rect) {
    float y = rect.Min.y;
    const auto next = [&](float height) {
      y += px(height);
      return Rect{rect.Min.x, y - px(height), rect.Max.x, y};
    };
    score = next(score_plot_height);
    best = next(plot_text_height);
    nodes = next(nodes_plot_height);
    depth = next(plot_text_height);
  }

  Rect score;
  Rect best;
  Rect nodes;
  Rect depth;
};

// A won game would flatten everything else, so it is plotted as a large lead.
int plotted_score(const ai::Iteration& iteration) {
  return std::clamp(iteration.root->score().value_or(0), -2000, 2000);
}

void plot_scores(std::span<const ai::Iteration> iterations, const Rect& labels, const Rect& strip) {
  const auto [worst, best] = std::ranges::minmax(iterations, {}, plotted_score);
  const int low = std::min(plotted_score(worst), plotted_score(best) - 10);
  const int high = plotted_score(best);
  const float margin = px(plot_text_height) / 2;
  const float column = strip.GetWidth() / static_cast<float>(iterations.size());
  std::vector<ImVec2> points;
  for (const ai::Iteration& iteration : iterations) {
    if (!iteration.root->score()) continue;
    const float height = static_cast<float>(plotted_score(iteration) - low) / static_cast<float>(high - low);
    points.emplace_back(strip.Min.x + column * (static_cast<float>(&iteration - iterations.data()) + 0.5F),
                        ImLerp(strip.Max.y - margin, strip.Min.y + margin, height));
    ImGui::GetWindowDrawList()->AddCircleFilled(points.back(), px(2.5F), colours().accent);
  }
  stroke_line(ImGui::GetWindowDrawList(), points, colours().accent, px(size::stroke));
  text_in({labels.Min, {labels.Max.x, labels.Min.y + 2 * margin}}, ai::score_text(high), small_print);
  text_in({{labels.Min.x, labels.Max.y - 2 * margin}, labels.Max}, ai::score_text(low), small_print);
}

// One band for each run of iterations that agree.
void plot_best_moves(const app::Inspection& inspection, std::span<const ai::Iteration> iterations,
                     Rect strip) {
  const float column = strip.GetWidth() / static_cast<float>(iterations.size());
  for (auto first = iterations.begin(); first != iterations.end();) {
    const auto end = std::find_if(first + 1, iterations.end(), [&](const ai::Iteration& later) {
      return first->best == nullptr || later.best == nullptr || later.best->move != first->best->move;
    });
    const Rect band = inset(cut_left(strip, column * static_cast<float>(end - first)), px(size::hairline));
    if (first->best != nullptr) {
      ImGui::GetWindowDrawList()->AddRectFilled(band.Min, band.Max, colours().control, px(3));
      if (band.GetWidth() > px(size::row))
        text_in(band, inspection.title_of(*first->best), {.font = Font::Small}, 0.5F);
    }
    first = end;
  }
}

std::string iteration_text(const app::Inspection& inspection, const ai::Iteration& iteration) {
  const std::string found =
      iteration.best != nullptr
          ? fmt::format("{}, {}", inspection.title_of(*iteration.best), ai::node_score_text(*iteration.root))
          : "no move yet";
  return fmt::format("Depth {}: {}, {}", iteration.root->depth, found,
                     text::counted(static_cast<long long>(iteration.nodes), "node"));
}

void draw_depth_plot(app::Inspection& inspection) {
  const std::vector<ai::Iteration> all = ai::iterations(inspection.trace());
  const auto iterations = std::span(all).last(std::min(all.size(), most_plotted_depths));
  const ImVec2 extent{ImGui::GetContentRegionAvail().x,
                      px(score_plot_height) + px(nodes_plot_height) + 2 * px(plot_text_height)};
  const Press press = pressable("By depth", extent);
  Rect plot = press.rect;
  const PlotStrips labels(cut_left(plot, px(plot_label_width)));
  const PlotStrips strips(plot);
  text_in(labels.best, "Best", small_print);
  text_in(labels.nodes, "Nodes", small_print);
  text_in(labels.depth, "Depth", small_print);

  const float column_width = plot.GetWidth() / static_cast<float>(iterations.size());
  const auto most_nodes = static_cast<float>(std::ranges::max(iterations, {}, &ai::Iteration::nodes).nodes);
  const int shown_depth = inspection.trace().find(inspection.outline().root())->depth;
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const ai::Iteration& iteration : iterations) {
    const Rect column = cut_left(plot, column_width);
    const PlotStrips cells(column);
    const bool hovered = (press.hovered || press.clicked) && column.Contains(ImGui::GetMousePos());
    const bool shown = iteration.root->depth == shown_depth;
    if (shown || hovered)
      list->AddRectFilled(column.Min, column.Max, shown ? colours().row_selected : colours().row_hovered,
                          px(3));
    const float height = std::log1p(static_cast<float>(iteration.nodes)) / std::log1p(most_nodes) *
                         (cells.nodes.GetHeight() - px(3));
    list->AddRectFilled({column.Min.x + column_width / 5, cells.nodes.Max.y - height},
                        {column.Max.x - column_width / 5, cells.nodes.Max.y}, colours().faint);
    if (column_width >= px(size::icon) || iteration.root->depth % 5 == 0) {
      draw_text_centred(list, cells.depth.GetCenter(), std::to_string(iteration.root->depth),
                        shown ? colours().text : colours().muted, Font::Small);
    }
    if (hovered) show_tooltip_under(press.rect, iteration_text(inspection, iteration));
    if (hovered && press.clicked) inspection.choose_root(iteration.root->id);
  }
  plot_scores(iterations, labels.score, strips.score);
  plot_best_moves(inspection, iterations, strips.best);
}

void draw_zoom_row(app::Inspection& inspection) {
  const ai::TraceNode& top = *inspection.trace().find(inspection.chart().front().node);
  const ai::TraceNode* selected = inspection.selected();
  Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  {
    const RightAligned buttons("zoom", room);
    if (icon_button(Icon::Minus, "Zoom out", {.enabled = !top.is_root()})) inspection.zoom_to(top.parent);
    if (icon_button(Icon::Plus, "Zoom to the selected node",
                    {.enabled = selected != nullptr && selected != &top}))
      inspection.zoom_to(selected->id);
  }
  text_in(room,
          is_narrow() ? "Where the nodes went" : for_pointer("Where the nodes went. Double-click to zoom."),
          small_print);
  move_cursor({room.Min.x, room.Max.y + px(size::tight_gap)});
}

void draw_icicle_cell(const app::Inspection& inspection, app::IcicleCell& cell, const Rect& rect,
                      bool hovered) {
  const Colour face = cell.on_best_line ? colours().accent
                      : hovered         ? colours().control_held
                                        : colours().control_hovered;
  ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, face);
  if (inspection.moment() && inspection.moment()->node == cell.node)
    stroke_rect(ImGui::GetWindowDrawList(), inset(rect, px(size::hairline)), colours().text, px(2));
  if (rect.GetWidth() < px(size::row) && !hovered) return;
  const ai::TraceNode& node = *inspection.trace().find(cell.node);
  if (cell.title.empty()) cell.title = inspection.title_of(node);
  const Font font = cell.on_best_line ? Font::SmallStrong : Font::Small;
  if (rect.GetWidth() >= std::min(measure(cell.title, font).x, px(size::finger)))
    draw_label(rect, cell.title, cell.on_best_line ? colours().on_accent : colours().text, font, 0.5F);
  if (hovered)
    show_tooltip(fmt::format("{}  {}\n{}, {}", cell.title, ai::node_score_text(node),
                             text::counted(static_cast<long long>(node.size), "node"),
                             ai::node_summary(node)));
}

void draw_icicle(app::Inspection& inspection) {
  std::vector<app::IcicleCell>& cells = inspection.chart();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float row_height =
      std::max(px(icicle_row_height),
               std::min(std::floor(room.y / static_cast<float>(cells.back().row + 1)), px(size::control)));
  const int rows = std::clamp(static_cast<int>(room.y / row_height), std::min(6, cells.back().row + 1),
                              cells.back().row + 1);
  const Press press = pressable("Where the nodes went", {room.x, row_height * static_cast<float>(rows)});
  ai::TraceNodeId pointed = ai::no_node;
  for (app::IcicleCell& cell : cells) {
    if (cell.row >= rows) break;
    const float top = press.rect.Min.y + row_height * static_cast<float>(cell.row);
    const Rect slot{std::round(press.rect.Min.x + room.x * cell.left), top,
                    std::round(press.rect.Min.x + room.x * cell.right), top + row_height};
    const bool hovered = (press.hovered || press.clicked) && slot.Contains(ImGui::GetMousePos());
    if (hovered) pointed = cell.node;
    draw_icicle_cell(inspection, cell, {slot.Min, slot.Max - px(size::hairline, size::hairline)}, hovered);
  }
  if (pointed == ai::no_node || !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  inspection.go_to(pointed);
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) inspection.zoom_to(pointed);
}

}  // namespace

void draw_chart_tab(app::Inspection& inspection) {
  if (inspection.trace().nodes().empty()) return empty_state("This search has no nodes to chart.");
  draw_depth_plot(inspection);
  draw_zoom_row(inspection);
  draw_icicle(inspection);
}

}  // namespace hopscope::ui
