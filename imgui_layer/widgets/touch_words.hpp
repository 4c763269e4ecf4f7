// Our own instructions, put as a finger carries them out. With a mouse they come back as they are.
#pragma once

#include <string>
#include <string_view>

namespace hopscope::ui {

// "Click a move" becomes "Tap a move", and "Point at" becomes "Hold".
std::string for_pointer(std::string_view instruction);

// "Undo (Ctrl+Z)" becomes "Undo".
std::string_view without_key(std::string_view name);

// For a sentence about keys, which a touch screen leaves out.
std::string_view with_keyboard(std::string_view sentence);

}  // namespace hopscope::ui
