// Users' text inside an HTML page or an SVG picture.
#pragma once

#include <string>
#include <string_view>

namespace hopscope {

// Safe between tags, and in an attribute's double quotes.
std::string xml_escaped(std::string_view text);

}  // namespace hopscope
