// A seat at the table: who holds it, what is asked of them, and their buttons.
#pragma once

#include "imgui_layer/engines/budget_field.hpp"
#include "imgui_layer/play/play_view.hpp"

namespace hopscope::ui {

// A panel that `faces_away` is turned through 180°, for the person across the table.
void draw_seat_panel(const PlayDeps& deps, app::Seat seat, const Rect& rect, bool faces_away,
                     BudgetField& budget);

// Menu items that pin a level, or let it adapt.
void level_items(app::Table& table);

// "You", "Computer", "Far player" or an engine's name.
std::string seat_holder(const app::TableGame& game, app::Seat seat);

}  // namespace hopscope::ui
