// The lessons that have come by link. They are kept, since a phone reloads a page whenever it likes.
#pragma once

#include "app/learn/course.hpp"
#include "app/services/storage.hpp"

namespace hopscope::app {

// The newest first.
std::vector<Course> kept_homework(Storage& storage);
// It takes the place of one with the same title, or else of the oldest once there are too many.
void keep_homework(Storage& storage, const std::string& title, const std::string& file_text);

}  // namespace hopscope::app
