// The words of a presentation, in type that the back row can read: the move, its comment, and what was asked
// for.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

// For the game in Study. An `urgent` text, such as a refusal, takes the place of the comment.
void draw_slide(app::Application& app, Rect room, const std::string& urgent);
// For any other mode: a text in the largest type in which it fits.
void draw_placard(std::string_view words, const Rect& room);

}  // namespace hopscope::ui
