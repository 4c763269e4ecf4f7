#include "imgui_layer/study/games_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/study/game_row.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/captions.hpp"

namespace hopscope::ui {
namespace {

using GameOrder = app::GameQuery::Order;

constexpr float least_table_width = 560;
constexpr float table_date_width = 76;
constexpr float table_figure_width = 56;

// A part of a row for each order, in their sequence.
using GameColumns = std::array<Rect, 7>;

GameColumns columns_in(Rect row, float number_width) {
  const float gap = px(size::gap);
  const Rect number = cut_left(row, std::max(number_width, target(0)), gap);
  const Rect length = cut_right(row, px(table_figure_width), gap);
  const Rect result = cut_right(row, px(table_figure_width), gap);
  const Rect date = cut_right(row, px(table_date_width), gap);
  const float name_width = std::floor(row.GetWidth() * 0.27F);
  const Rect first = cut_left(row, name_width, gap);
  const Rect second = cut_left(row, name_width, gap);
  return {number, first, second, row, date, result, length};
}

float game_height(bool is_wide) { return is_wide ? row_height() : game_row_height(); }

}  // namespace

void GamesPanel::draw() {
  draw_query();
  const float width = ImGui::GetContentRegionAvail().x;
  const bool is_wide = width >= px(least_table_width);
  const Rect strip = place_item({width - (is_wide ? ImGui::GetStyle().ScrollbarSize : 0), row_height()});
  draw_headings(strip, is_wide);
  move_cursor(strip.GetBL());
  const ImGuiWindowFlags scrollbar = is_wide ? ImGuiWindowFlags_AlwaysVerticalScrollbar : 0;
  if (begin_child("rows", {}, false, ImGuiWindowFlags_NoBackground | scrollbar)) draw_rows(is_wide);
  ImGui::EndChild();
}

// A narrow list has two lines to a game, so its headings just stand in a row, and length is left to the menu.
void GamesPanel::draw_headings(const Rect& strip, bool is_wide) {
  const Wording words = preferences_.wording(study_.record().game());
  const std::array<std::string_view, 7> headings{
      "#", words.side(Side::First), words.side(Side::Second), "Event", "Date", "Result", "Moves"};
  GameColumns columns = columns_in(strip, number_width());
  const std::size_t shown = is_wide ? headings.size() : headings.size() - 1;
  if (!is_wide) {
    const auto least = [&](std::size_t i) {
      return std::max(measure(std::string(headings[i]) + "↑", Font::Small).x + px(size::hairline), target(0));
    };
    float spare = strip.GetWidth();
    for (std::size_t i = 0; i < shown; ++i) spare -= least(i);
    Rect rest = strip;
    for (std::size_t i = 0; i < shown; ++i)
      columns[i] = cut_left(rest, least(i) + std::floor(spare / static_cast<float>(shown)));
  }
  app::GameQuery& query = study_.list().query;
  for (std::size_t i = 0; i < shown; ++i) {
    const auto order = static_cast<GameOrder>(i);
    const bool sorts = query.order == order;
    move_cursor(columns[i].Min);
    const Press press =
        pressable(fmt::format("Sort by {}", headings[i]), columns[i].GetSize(), {.selected = sorts});
    highlight(press, false);
    draw_label(press.rect,
               fmt::format("{}{}", headings[i],
                           !sorts             ? ""
                           : query.descending ? "↓"
                                              : "↑"),
               sorts ? colours().text : colours().muted, Font::Small,
               !is_wide ? 0.5F
               : i == 0 ? 1.0F
                        : 0.0F);
    if (!press.clicked) continue;
    query.descending = sorts && !query.descending;
    query.order = order;
    want_frame_in(0);
  }
}

float GamesPanel::number_width() const {
  return measure(std::to_string(study_.document().games().size()), Font::Small).x + px(size::padding);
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
  opens_best_ |= entered;
  if (study_.list().is_settled() && std::exchange(opens_best_, false)) {
    if (const auto best = study_.list().best()) study_.show_game(*best);
  }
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

void GamesPanel::draw_rows(bool is_wide) {
  const std::vector<std::size_t>& rows = study_.list().rows();
  if (rows.empty())
    return empty_state("No game matches. The search looks at players, events, dates and results.");
  const float height = game_height(is_wide);
  const auto row = study_.list().row_of(study_.document().game());
  if (std::exchange(row_scrolled_to_, row) != row)
    scroll_into_view(static_cast<float>(row.value_or(0)) * height, height);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(rows.size()), height);
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) draw_row(rows[i], is_wide);
  }
}

void GamesPanel::draw_row(std::size_t game, bool is_wide) {
  // An undo can take a game away before the list is updated.
  if (game >= study_.document().games().size()) return ImGui::Dummy({0, game_height(is_wide)});
  const GameSummary summary = study_.document().games().summary(game);
  const Press press = list_row(static_cast<int>(game), fmt::format("game {}", game + 1),
                               game == study_.document().game(), game_height(is_wide));
  const std::string number = std::to_string(game + 1);
  const Tone tone = summary.has_fault ? Tone::Danger : Tone::Muted;
  if (is_wide) {
    const GameColumns columns = columns_in(press.rect, number_width());
    text_in(columns[0], number, {Font::Small, tone}, 1);
    text_in(columns[1], player_name(summary.first_player));
    text_in(columns[2], player_name(summary.second_player));
    text_in(columns[3], summary.has_fault ? fault_of(game) : known_part(summary.event), {.tone = tone});
    text_in(columns[4], known_part(summary.date), small_print);
    text_in(columns[5], short_result(summary.result), small_print);
    text_in(columns[6], std::to_string((summary.plies + 1) / 2), small_print);
  } else {
    Rect rest = press.rect;
    Rect margin = cut_left(rest, number_width() - px(size::tight_gap), px(size::tight_gap));
    margin.Min.y += px(size::leading);
    margin.Max.y = rest.GetCenter().y;
    text_in(margin, number, small_print, 1);
    Caption caption = caption_of(summary);
    if (summary.has_fault) caption.detail = fault_of(game);
    draw_game_row(rest, caption, summary.result, tone);
  }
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
