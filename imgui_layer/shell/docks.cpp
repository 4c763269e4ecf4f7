#include "imgui_layer/shell/docks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/shell/tab_bar.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float header_height = 34;
constexpr float least_resting_height = 100;
constexpr float least_raised_height = 170;
constexpr float raised_headroom = 1.3F;
constexpr float least_dragged_height = 90;

app::Ranged<float> share_setting(const std::string& key) { return {key, 0, 0, 1}; }

app::Ranged<float> weight_setting(const std::string& key, const Panel& panel) {
  return {key, panel.weight, 0.05F, 20};
}

bool is_offered(const Panel& panel) { return !panel.offered || panel.offered(); }

// The gap between two things, as a handle. Returns whether it is being dragged.
bool dragging_gap(std::string_view name, const Rect& gap, bool between_columns) {
  move_cursor(gap.Min);
  const Press press = pressable(name, gap.GetSize());
  if (press.hovered || press.held) {
    ImGui::SetMouseCursor(between_columns ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const ImVec2 line = between_columns ? ImVec2{px(2), gap.GetHeight()} : ImVec2{gap.GetWidth(), px(2)};
    const Rect rect = centred(gap.GetCenter(), line);
    ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, colours().accent);
  }
  return press.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
}

float tab_width(const Panel& panel) {
  return std::max(measure(panel.title, Font::Strong).x + px(size::padding), target(0));
}

float width_of_tabs(const Cell& cell) {
  float width = 0;
  for (const Panel* panel : cell.panels) width += tab_width(*panel);
  return width;
}

}  // namespace

void draw_panel_body(const Panel& panel, const Rect& body, float least) {
  if (body.GetHeight() < px(size::row)) return;
  const Id id(panel.id);
  landmark(fmt::format("{} panel", panel.title), body);
  move_cursor(body.Min);
  if (for_touch() && body.GetHeight() < least + 2 * ImGui::GetStyle().WindowPadding.y)
    ImGui::SetNextWindowContentSize({0, least});
  if (begin_child("body", body.GetSize(), true)) panel.draw();
  ImGui::EndChild();
}

void Docks::add(Panel panel) {
  panels_.push_back(std::move(panel));
  std::ranges::stable_sort(panels_, {}, [](const Panel& each) { return std::pair(each.dock, each.order); });
}

Rect Docks::draw(const Rect& area, float board_extras) {
  const Arrangement arrangement = arrange(area, layout_request(area, board_extras));
  std::vector<std::string_view> shown;
  for (const std::vector<Cell>* cells : {&arrangement.left, &arrangement.right}) {
    for (const Cell& cell : *cells) {
      shown.push_back(front_tab(cell).id);
      draw_cell(cell);
    }
    // The gaps are too thin for a finger.
    if (!for_touch()) drag_rows(*cells);
  }
  if (arrangement.has_columns && !for_touch()) drag_columns(arrangement, area);
  note_shown(std::move(shown));
  return arrangement.board_area;
}

PhoneLayout Docks::draw_on_phone(const Rect& screen, PhoneRequest request) {
  std::vector<const Panel*> panels;
  for (const Panel& panel : panels_) {
    if (!is_offered(panel) || panel.needs_columns || !(belongs_(panel.id) || panel.id == raised_)) continue;
    panels.insert(panel.tab.is_main ? panels.begin() : panels.end(), &panel);
  }
  const auto named = [&](std::string_view id) {
    const auto found = std::ranges::find(panels, id, &Panel::id);
    return found != panels.end() ? *found : nullptr;
  };
  const Panel* const raised = named(raised_);
  const Panel* const resting = !panels.empty() && panels.front()->tab.is_main ? panels.front() : nullptr;
  if (raised == nullptr) lower();
  request.raised = raised != nullptr;
  request.keeps_below &= resting == nullptr || raised == resting;
  request.panel_height = resting != nullptr ? px(least_resting_height) : FLT_MAX;
  if (raised != nullptr)
    request.panel_height = px(std::max(least_raised_height, raised->tab.least_height * raised_headroom));

  const PhoneLayout layout = lay_out_phone(screen, request);
  const Panel* const panel = raised != nullptr ? raised : resting;
  note_shown(layout.panel ? std::vector{panel->id} : std::vector<std::string_view>());
  if (layout.panel) {
    ImGui::GetWindowDrawList()->AddRectFilled(layout.panel->Min, layout.panel->Max, colours().panel,
                                              px(size::panel_rounding));
    draw_panel_body(*panel, *layout.panel, panel == raised ? px(panel->tab.least_height) : 0);
    // The keyboard is about to take the room that it rests in.
    if (typing() && !popup_open()) raised_ = panel->id;
  }
  if (const auto tapped = draw_tab_bar(layout.tabs, panels, raised, named(suggested_))) {
    if (*tapped == nullptr || *tapped == raised) {
      lower();
    } else {
      reveal((*tapped)->id);
    }
  }
  return layout;
}

void Docks::menu() {
  for (const Panel& panel : panels_) {
    if (!is_offered(panel)) continue;
    const Id id(panel.id);
    if (menu_item(panel.title, {.checked = !is_hidden(panel)})) set_hidden(panel, !is_hidden(panel));
  }
  ImGui::Separator();
  if (menu_item("Reset the layout")) {
    settings_.reset(key(""));
    std::erase_if(chosen_at_, [&](const auto& entry) { return entry.first.starts_with(key("")); });
    shrink();
  }
}

void Docks::reveal(std::string_view id) {
  suggest(id);
  raised_ = std::exchange(suggested_, {});
}

bool Docks::lower() { return !std::exchange(raised_, {}).empty(); }

void Docks::suggest(std::string_view id) {
  const auto panel = std::ranges::find(panels_, id, &Panel::id);
  if (panel == panels_.end()) return;
  suggested_ = panel->id;
  if (is_hidden(*panel)) set_hidden(*panel, false);
  if (enlarged_ != id) shrink();
  chosen_at_[key("tab", *panel)] = ++choices_;
}

bool Docks::shows(std::string_view id) const { return std::ranges::count(shown_, id) > 0; }

void Docks::enter(app::ModeId mode) {
  mode_ = mode;
  suggested_ = {};
  lower();
  shrink();
}

bool Docks::shrink() { return !std::exchange(enlarged_, {}).empty(); }

LayoutRequest Docks::layout_request(const Rect& area, float board_extras) const {
  LayoutRequest request{.board_extras = board_extras,
                        .left_share = share("left_share"),
                        .right_share = share("right_share"),
                        .weight = [this](const Panel& panel) { return weight(panel); }};
  for (const Panel& panel : panels_) {
    if (!is_offered(panel) || is_hidden(panel) || (panel.needs_columns && !has_room_for_columns(area)))
      continue;
    (panel.dock == Dock::Left ? request.left : request.right).push_back(&panel);
    if (panel.id == enlarged_) request.enlarged = &panel;
  }
  return request;
}

std::string Docks::key(std::string_view what) const {
  return fmt::format("layout.{}.{}", app::mode_name(mode_), what);
}

std::string Docks::key(std::string_view what, const Panel& panel) const {
  return fmt::format("{}.{}", key(what), panel.id);
}

float Docks::share(std::string_view dock) const { return settings_.get(share_setting(key(dock))); }

// A strip may stand in for a panel that is not shown, and the docks are measured round the strips.
void Docks::note_shown(std::vector<std::string_view> ids) {
  if (ids != shown_) want_frame_in(0);
  shown_ = std::move(ids);
}

bool Docks::is_hidden(const Panel& panel) const {
  if (panel.stands_alone) return enlarged_ != panel.id;
  return settings_.get(app::Switch{key("hidden", panel), !belongs_(panel.id)});
}

// Only a choice against the default is stored, so a panel that a lesson brings goes again with the lesson.
void Docks::set_hidden(const Panel& panel, bool hidden) {
  if (panel.stands_alone) {
    enlarged_ = hidden ? std::string_view() : panel.id;
  } else if (hidden == belongs_(panel.id)) {
    settings_.set(app::Switch{key("hidden", panel)}, hidden);
  } else {
    settings_.reset(key("hidden", panel));
  }
}

float Docks::weight(const Panel& panel) const {
  return settings_.get(weight_setting(key("weight", panel), panel));
}

const Panel& Docks::front_tab(const Cell& cell) const {
  return *std::ranges::max(cell.panels, {}, [&](const Panel* panel) {
    const auto chosen = chosen_at_.find(key("tab", *panel));
    return chosen != chosen_at_.end() ? chosen->second : 0;
  });
}

void Docks::draw_cell(const Cell& cell) {
  ImGui::GetWindowDrawList()->AddRectFilled(cell.rect.Min, cell.rect.Max, colours().panel,
                                            px(size::panel_rounding));
  const Rect header{cell.rect.Min, {cell.rect.Max.x, cell.rect.Min.y + target(header_height)}};
  draw_header(cell, header);

  const Panel& panel = front_tab(cell);
  draw_panel_body(panel, {header.GetBL(), cell.rect.Max - px(0, size::tight_gap)},
                  px(panel.tab.least_height));
}

void Docks::draw_header(const Cell& cell, const Rect& rect) {
  ImGui::GetWindowDrawList()->AddRectFilled({rect.Min.x, rect.Max.y - px(size::hairline)}, rect.Max,
                                            colours().border);
  const Panel& panel = front_tab(cell);
  const Id id(panel.id);
  const float button = ImGui::GetFrameHeight();
  float right = rect.Max.x - px(size::tight_gap);
  const auto place = [&](float width) {
    right -= width;
    move_cursor(snapped({right, rect.GetCenter().y - width / 2}));
  };

  // Tabs need the room more than a button that the View menu also offers.
  const float room_for_tabs = right - 2 * button - row_height() - rect.Min.x - px(size::padding);
  if (cell.panels.size() == 1 || width_of_tabs(cell) <= room_for_tabs) {
    place(button);
    if (icon_button(Icon::Close, fmt::format("Hide {}", panel.title))) set_hidden(panel, true);
  }
  if (!panel.stands_alone) place(button);
  const bool enlarged = panel.id == enlarged_;
  if (!panel.stands_alone &&
      icon_button(enlarged ? Icon::Shrink : Icon::Enlarge,
                  fmt::format("{} {}", enlarged ? "Shrink" : "Enlarge", panel.title))) {
    enlarged_ = enlarged ? std::string_view() : panel.id;
  }
  place(row_height());
  help_marker(for_pointer(panel.help).append(with_keyboard(panel.help_on_keys)),
              fmt::format("About {}", panel.title));
  draw_tabs(cell, {rect.Min + px(size::padding / 2, 0), {right, rect.Max.y}});
}

void Docks::draw_tabs(const Cell& cell, const Rect& room) {
  const Panel& front = front_tab(cell);
  if (cell.panels.size() == 1)
    return text_in({room.Min + px(size::padding / 2, 0), room.Max}, front.title, {.font = Font::Strong});

  if (width_of_tabs(cell) > room.GetWidth()) {
    std::vector<std::string_view> titles(cell.panels.size());
    std::ranges::transform(cell.panels, titles.begin(), &Panel::title);
    int chosen = static_cast<int>(std::ranges::find(cell.panels, &front) - cell.panels.begin());
    move_cursor(snapped({room.Min.x, room.GetCenter().y - ImGui::GetFrameHeight() / 2}));
    if (combo("Panel", titles, chosen, std::min(room.GetWidth(), px(size::field_width))))
      reveal(cell.panels[chosen]->id);
    return;
  }
  for (float x = room.Min.x; const Panel* panel : cell.panels) {
    const bool in_front = panel == &front;
    move_cursor({x, room.Min.y});
    const Press press =
        pressable(panel->title, {tab_width(*panel), room.GetHeight()}, {.selected = in_front});
    draw_label(press.rect, panel->title, in_front || press.hovered ? colours().text : colours().muted,
               Font::Strong, 0.5F);
    if (in_front)
      ImGui::GetWindowDrawList()->AddRectFilled(press.rect.GetBL() - px(0, 2), press.rect.Max,
                                                colours().accent);
    if (press.clicked) reveal(panel->id);
    x = press.rect.Max.x;
  }
}

void Docks::drag_rows(const std::vector<Cell>& cells) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Cell& upper = cells[i - 1];
    const Cell& lower = cells[i];
    if (!dragging_gap(fmt::format("Edge below {}", upper.panels.front()->title),
                      {upper.rect.GetBL(), lower.rect.GetTR()}, false))
      continue;
    const float both = upper.rect.GetHeight() + lower.rect.GetHeight();
    const float least = std::min(px(least_dragged_height), both / 2);
    const float height =
        ImClamp(ImGui::GetMousePos().y - upper.rect.Min.y - px(size::gap) / 2, least, both - least);
    const float weight_per_pixel = weight(*upper.panels.front()) / upper.rect.GetHeight();
    for (const auto& [cell, pixels] : {std::pair{&upper, height}, std::pair{&lower, both - height}}) {
      for (const Panel* panel : cell->panels)
        settings_.set(weight_setting(key("weight", *panel), *panel), pixels * weight_per_pixel);
    }
  }
}

void Docks::drag_columns(const Arrangement& arrangement, const Rect& area) {
  const Rect& board_area = arrangement.board_area;
  const ImVec2 gap = px(size::gap, 0);
  const float pointer = ImGui::GetMousePos().x;
  const auto part = [&](float width) { return std::max(width - gap.x / 2, 1.0F) / area.GetWidth(); };
  if (!arrangement.left.empty() &&
      dragging_gap("Left edge", {board_area.Min - gap, board_area.GetBL()}, true)) {
    settings_.set(share_setting(key("left_share")), part(pointer - area.Min.x));
  }
  if (!arrangement.right.empty() &&
      dragging_gap("Right edge", {board_area.GetTR(), board_area.Max + gap}, true)) {
    settings_.set(share_setting(key("right_share")), part(area.Max.x - pointer));
  }
}

}  // namespace hopscope::ui
