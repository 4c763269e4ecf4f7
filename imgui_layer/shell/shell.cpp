#include "imgui_layer/shell/shell.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_layer/platform/turned.hpp"
#include "imgui_layer/shell/look_view.hpp"
#include "imgui_layer/shell/overlays.hpp"
#include "imgui_layer/shell/stage.hpp"
#include "imgui_layer/shell/status_line.hpp"
#include "imgui_layer/shell/switches.hpp"
#include "imgui_layer/shell/views.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float top_bar_height = 42;
constexpr float status_height = 50;
constexpr float least_strip_width = 440;
constexpr float least_notice_width = 200;

constexpr std::array menu_labels{"File", "Game", "View", "Help"};

// A strip takes a gap with it, unless it has no height.
float with_gap(float height) { return height > 0 ? height + px(size::gap) : 0; }

// What was drawn before it in the frame may have played a move, or ended what the panel is about.
Panel kept_current(Panel panel, app::Application& app) {
  panel.draw = [&app, offered = panel.offered, draw = std::move(panel.draw)] {
    app.catch_up();
    if (!offered || offered()) draw();
  };
  return panel;
}

}  // namespace

Shell::Shell(app::Application& app, Host& host)
    : app_(app),
      host_(host),
      board_(app),
      docks_(app.preferences(), [&app](std::string_view id) { return belongs_on_screen(app, id); }),
      stage_(std::make_unique<Stage>(app, host, docks_)),
      views_(make_views(app, *this, host)) {
  for (const auto& view : views_) {
    for (Panel& panel : view->panels()) docks_.add(kept_current(std::move(panel), app));
  }
  apply_appearance(app.preferences(), false);
}

Shell::~Shell() = default;

void Shell::draw(const Frame& frame) {
  follow_pointer();
  if (frame.opened_link || !frame.dropped_files.empty()) welcome_.close();
  for (const std::string& path : frame.dropped_files) open_file(path);
  for (const auto& view : views_) view->take_input(frame);
  app_.update(frame.now);
  follow_mode();
  stage_->follow_host();
  stage_->take_first_keys();
  if (stage_->is_up()) welcome_.close();

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(frame.size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
  ImGui::Begin("Hopscope", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  const Rect screen = safe_area();
  // Two people get a phone's layout on an upright tablet too, for its large board. A keyboard changes
  // nothing.
  const bool is_table = screen.GetHeight() > screen.GetWidth() && mode_view().has_two_people();
  if (!typing()) on_phone_ = for_touch() && (is_phone_sized(screen) || is_table);
  const Rect for_notices = stage_->is_up() ? draw_on_stage(screen)
                           : on_phone_     ? draw_on_phone(screen)
                                           : draw_with_docks(screen);
  if (on_phone_) welcome_.draw({screen.Min, {screen.Max.x, for_notices.Max.y}});
  take_keys();
  keys_dialog(keys_open_, [this] { return key_help(); });
  about_dialog(about_open_);
  draw_notices(app_.notices(), for_notices);
  ImGui::End();

  app_.settle();
  // A slider or an edge that is being dragged is saved once, when it is let go.
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) app_.preferences().save_if_changed();
  apply_appearance(app_.preferences(), stage_->is_up());
}

Rect Shell::draw_with_docks(Rect screen) {
  docks_.lower();
  const Rect bar = cut_top(screen, for_touch() ? px(size::seat) : px(top_bar_height));
  for_touch() ? draw_touch_bar(bar) : draw_top_bar(bar);
  follow_mode();
  const Rect area{screen.Min + px(size::gap, 0), screen.Max - px(size::gap, size::gap)};
  const Rect board_area = docks_.draw(area, board_extras());
  draw_board(place_board(board_area));
  welcome_.draw(board_area);
  // Notices keep clear of the board and its strips, if there is room beside them.
  Rect beside = inset(screen, px(size::indent));
  const float right = board_area.Min.x - px(size::indent);
  if (right - beside.Min.x >= px(least_notice_width)) beside.Max.x = right;
  return beside;
}

Rect Shell::draw_on_phone(const Rect& screen) {
  const View& view = mode_view();
  const PhoneLayout layout = docks_.draw_on_phone(screen, {.above = view.strip_height(Strip::AboveBoard),
                                                           .above_stretch = view.strip_stretch(),
                                                           .below = view.strip_height(Strip::BelowBoard),
                                                           .keeps_below = view.keeps_strip_below(),
                                                           .status = px(status_height)});
  draw_touch_bar(layout.top_bar);
  BoardPlaces places = layout.board;
  // The strips were measured for a mode that may just have been left.
  if (!is_current(view)) places.above = places.below = {};
  draw_board(places);
  return inset(layout.content, px(size::gap));
}

Rect Shell::draw_on_stage(const Rect& screen) {
  if (stage_->draw_blank()) return inset(screen, px(size::gap));
  const Stage::Places places = stage_->divide(screen);
  const Rect for_notices = stage_->draw_side(places.side, mode_view());
  app_.catch_up();
  board_.draw(places.squares, places.border, false);
  mode_view().over_board(places.squares);
  return for_notices;
}

// Another mode begins with its board, and has a layout of its own.
void Shell::follow_mode() {
  if (std::exchange(mode_, app_.mode()) != app_.mode()) docks_.enter(app_.chosen_mode());
}

void Shell::reveal(std::string_view id) {
  follow_mode();
  stage_->is_up() ? stage_->put_beside(id) : docks_.reveal(id);
}

void Shell::suggest(std::string_view id) {
  follow_mode();
  stage_->is_up() ? stage_->put_beside(id) : docks_.suggest(id);
}

bool Shell::shows(std::string_view id) const {
  return stage_->is_up() ? stage_->shows(id) : docks_.shows(id);
}

bool Shell::may_close() {
  return std::ranges::all_of(views_, [](const auto& view) { return view->may_quit(); });
}

void Shell::buttons(ButtonRow row) {
  for (const auto& view : views_) view->buttons(row);
}

void Shell::open_file(const std::string& path) {
  // Study takes whatever nobody else claims, so it is asked last.
  const auto is_study = [](const auto& view) { return view->mode() == app::ModeId::Study; };
  if (std::ranges::any_of(views_, [&](const auto& view) { return !is_study(view) && view->open_file(path); }))
    return;
  (*std::ranges::find_if(views_, is_study))->open_file(path);
}

View& Shell::mode_view() {
  const auto found =
      std::ranges::find_if(views_, [&](const auto& view) { return view->mode() == app_.mode(); });
  return found != views_.end() ? **found : *views_.back();
}

bool Shell::is_current(const View& view) {
  app_.catch_up();
  return &view == &mode_view();
}

float Shell::board_extras() {
  return with_gap(mode_view().strip_height(Strip::AboveBoard)) +
         with_gap(mode_view().strip_height(Strip::BelowBoard)) + px(status_height);
}

std::vector<KeyHelp> Shell::key_help() const {
  if (stage_->is_up()) return stage_->key_help();
  std::vector<KeyHelp> keys = BoardView::key_help();
  for (const auto& view : views_) std::ranges::copy(view->key_help(), std::back_inserter(keys));
  keys.insert(keys.end(), {{"Window", "Ctrl+1, 2, 3", "Play, Study, Learn"},
                           {"Window", "Ctrl+G", "The other game"},
                           {"Window", "F10", "The next menu; then arrows and Enter"},
                           {"Window", "F1, ?", "This list"}});
  std::ranges::copy(stage_->key_help(), std::back_inserter(keys));
  if (host_.can_close()) keys.push_back({"Window", "Ctrl+Q", "Quit"});
  return keys;
}

void Shell::draw_top_bar(const Rect& bar) {
  float menus_width = px(size::padding);
  for (const char* label : menu_labels) menus_width += measure(label).x + 2 * ImGui::GetStyle().ItemSpacing.x;
  move_cursor(snapped({bar.Min.x + px(size::gap), bar.GetCenter().y - ImGui::GetFrameHeight() / 2}));
  if (begin_child("menus", {menus_width, ImGui::GetFrameHeight()}, false,
                  ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar) &&
      ImGui::BeginMenuBar()) {
    draw_menus();
    ImGui::EndMenuBar();
  }
  ImGui::EndChild();
  if (draw_switches(app_, {{bar.Min.x + px(size::gap) + menus_width, bar.Min.y}, bar.Max - px(size::gap, 0)}))
    keys_open_ = true;
}

void Shell::draw_menus() {
  if (take_once(Key::F10)) {
    const auto open =
        std::ranges::find_if(menu_labels, [](const char* label) { return ImGui::IsPopupOpen(label); });
    ImGui::OpenPopup(
        menu_labels[open == menu_labels.end() ? 0 : (open - menu_labels.begin() + 1) % menu_labels.size()]);
  }
  for (std::size_t i = 0; i < menu_labels.size(); ++i) {
    if (const Menu menu{menu_labels[i]}) menu_items(static_cast<MenuId>(i));
  }
}

void Shell::draw_touch_bar(Rect bar) {
  bar.Expand({-px(size::tight_gap), 0});
  const Rect place = cut_left(bar, control_height());
  move_cursor(snapped({place.Min.x, place.GetCenter().y - control_height() / 2}));
  if (const Drawer drawer{icon_button(Icon::Menu, "Menu")}) draw_drawer();
  draw_touch_switches(app_, bar);
}

// The menus as pages, one at a time.
void Shell::draw_drawer() {
  if (ImGui::IsWindowAppearing()) drawer_page_ = static_cast<int>(MenuId::Game);
  const std::vector<std::string_view> pages(menu_labels.begin(), menu_labels.end());
  if (icon_button(Icon::Close, "Close")) ImGui::CloseCurrentPopup();
  ImGui::SameLine(0, px(size::tight_gap));
  segmented(pages, drawer_page_, full_width);
  const Id page(drawer_page_);
  if (begin_child("items")) menu_items(static_cast<MenuId>(drawer_page_));
  ImGui::EndChild();
}

void Shell::menu_items(MenuId menu) {
  if (menu == MenuId::View) stage_->menu();
  view_items(menu);
  if (menu == MenuId::File) {
    if (host_.can_close() && menu_item("Quit", {.shortcut = "Ctrl+Q"}) && may_close()) host_.close();
  }
  if (menu == MenuId::Game) {
    game_menu_items(app_);
  }
  if (menu == MenuId::View && menu_item("Pen", {.checked = app_.pen().is_in_hand()}))
    app_.pen().is_in_hand() ? app_.pen().put_down() : app_.pen().take_up();
  if (menu == MenuId::View && !on_phone_) {
    if (const Menu panels{"Panels"}) docks_.menu();
  }
  if (menu == MenuId::Help) {
    keys_open_ |= menu_item(for_touch() ? "Gestures" : "Keys", {.shortcut = "F1"});
    about_open_ |= menu_item("About Hopscope");
  }
}

void Shell::view_items(MenuId menu) {
  for (const auto& view : views_) {
    const float before = ImGui::GetCursorPosY();
    view->menu(menu);
    if (ImGui::GetCursorPosY() != before) ImGui::Separator();
  }
}

BoardPlaces Shell::place_board(const Rect& area) {
  app_.catch_up();
  const View& view = mode_view();
  const float border = px(size::board_border);
  const float extras = board_extras();
  // Whole pixels a square keep every edge sharp.
  const float room = std::min(area.GetWidth(), area.GetHeight() - extras) - 2 * border;
  const float outer = std::max(1.0F, std::floor(room / board_size)) * board_size + 2 * border;
  const float strip_width = std::max(outer, std::min(area.GetWidth(), px(least_strip_width)));
  float y = area.Min.y + std::max(0.0F, std::floor((area.GetHeight() - extras - outer) / 2));
  const auto next = [&](float width, float height) {
    const ImVec2 corner{std::floor(area.GetCenter().x - width / 2), y};
    y += with_gap(height);
    return Rect{corner, corner + ImVec2{width, height}};
  };
  const Rect above = next(strip_width, view.strip_height(Strip::AboveBoard));
  const Rect board = inset(next(outer, outer), border);
  const Rect below = next(strip_width, view.strip_height(Strip::BelowBoard));
  y -= px(size::tight_gap);
  return {above, board, border, below, next(strip_width, px(status_height))};
}

void Shell::draw_board(const BoardPlaces& places) {
  View& view = mode_view();
  if (places.above.GetHeight() > 0) view.strip(Strip::AboveBoard, places.above);
  if (places.below.GetHeight() > 0 && is_current(view)) view.strip(Strip::BelowBoard, places.below);
  app_.catch_up();
  board_.draw(places.squares, places.border, for_touch() && mode_view().mover_sits_opposite());
  if (is_current(view)) view.over_board(places.squares);
  app_.catch_up();
  const Turned turned(places.status, for_touch() && mode_view().mover_sits_opposite());
  draw_status_line(app_, *this, places.status, mode_view().prompt());
}

void Shell::follow_pointer() {
  app::Cursor& cursor = app_.board().cursor();
  const ImVec2 pointer = ImGui::GetMousePos();
  const float reach = px(size::drag_threshold);
  if (ImLengthSqr(pointer - resting_pointer_) > reach * reach) cursor.pointer_moved();
  if (!cursor.awaits_pointer()) resting_pointer_ = pointer;
}

void Shell::take_keys() {
  for (const auto& view : views_) {
    app_.catch_up();
    view->keys_and_dialogs();
  }
  take_switch_keys(app_);
  if (take_once(Key::F1) || take_once(Key::Slash, with_shift)) keys_open_ = true;
  if (host_.can_close() && take_once(Key::Q, with_ctrl) && may_close()) host_.close();
  app_.catch_up();
  board_.take_keys();
  if (!take_once(Key::Escape) || app_.back_out()) return;
  if (stage_->is_up()) return stage_->turn(false);
  if (!docks_.shrink() && !(on_phone_ && docks_.lower()) && !app_.notices().all().empty())
    app_.notices().dismiss(0);
}

}  // namespace hopscope::ui
