#include "imgui_layer/study/games_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/captions.hpp"

namespace hopscope::ui {
namespace {

constexpr float game_row_height = 40;
constexpr float game_result_width = 34;

}  // namespace

void GamesPanel::draw() {
  draw_query();
  if (begin_child("rows", {}, false, ImGuiWindowFlags_NoBackground)) draw_rows();
  ImGui::EndChild();
}

void GamesPanel::draw_query() {
  const app::GameQuery before = study_.list().query;
  app::GameQuery& query = study_.list().query;
  const std::string hint =
      "Search " + text::counted(static_cast<long long>(study_.document().games().size()), "game");
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(size::tight_gap);
  const bool entered =
      text_field("Search", query.words,
                 {.hint = hint, .width = width, .focus = std::exchange(focus_search_, false)})
          .entered;
  if (entered && !study_.list().rows().empty()) study_.show_game(study_.list().rows().front());
  ImGui::SameLine(0, px(size::tight_gap));
  const bool is_plain = query == app::GameQuery{.words = query.words};
  if (const Popup menu{"Order", icon_button(Icon::More, "Sort and filter", {.on = !is_plain})})
    draw_order_menu();
  if (query != before) want_frame_in(0);
}

void GamesPanel::draw_order_menu() {
  constexpr std::array<std::string_view, 7> orders{"As in the file", "By first player", "By second player",
                                                   "By event",       "By date",         "By result",
                                                   "By length"};
  app::GameQuery& query = study_.list().query;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const auto order = static_cast<app::GameQuery::Order>(i);
    if (menu_item(orders[i], {.checked = query.order == order})) query.order = order;
  }
  ImGui::Separator();
  if (menu_item("In reverse", {.checked = query.descending})) query.descending = !query.descending;
  if (menu_item("Only games with a fault", {.checked = query.faults_only}))
    query.faults_only = !query.faults_only;
}

void GamesPanel::draw_rows() {
  const std::vector<std::size_t>& rows = study_.list().rows();
  if (rows.empty())
    return empty_state("No game matches. The search looks at players, events, dates and results.");
  const float height = px(game_row_height);
  const float number_width =
      measure(std::to_string(study_.document().games().size()), Font::Small).x + px(size::padding);
  const auto row = study_.list().row_of(study_.document().game());
  if (std::exchange(row_scrolled_to_, row) != row)
    scroll_into_view(static_cast<float>(row.value_or(0)) * height, height);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(rows.size()), height);
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) draw_row(rows[i], number_width);
  }
}

void GamesPanel::draw_row(std::size_t game, float number_width) {
  // An undo can take a game away before the list is updated.
  if (game >= study_.document().games().size()) return ImGui::Dummy({0, px(game_row_height)});
  const GameSummary summary = study_.document().games().summary(game);
  const Caption caption = caption_of(summary);
  const Press press = list_row(static_cast<int>(game), fmt::format("game {}", game + 1),
                               game == study_.document().game(), px(game_row_height));
  const Rect inner = inset(press.rect, px(size::leading));
  const float middle = inner.GetCenter().y;
  const float left = inner.Min.x + number_width;
  const float right = inner.Max.x - px(game_result_width);
  text_in({inner.Min.x, inner.Min.y, left - px(size::gap), middle}, std::to_string(game + 1), small_print, 1);
  text_in({left, inner.Min.y, right, middle}, caption.title);
  text_in({right, inner.Min.y, inner.Max.x - px(size::leading), middle}, short_result(summary.result),
          small_print, 1);
  text_in({left, middle, inner.Max.x, inner.Max.y}, summary.has_fault ? fault_of(game) : caption.detail,
          {Font::Small, summary.has_fault ? Tone::Danger : Tone::Muted});
  if (press.clicked) study_.show_game(game);
}

const std::string& GamesPanel::fault_of(std::size_t game) {
  const std::shared_ptr<const Collection>& file = study_.document().games().read;
  if (faults_of_.lock() != file) faults_.clear();
  faults_of_ = file;
  const auto [known, is_new] = faults_.try_emplace(game);
  if (is_new) known->second = "Fault: " + file->fault(game);
  return known->second;
}

}  // namespace hopscope::ui
