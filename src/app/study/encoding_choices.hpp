// The encodings that a game file could be in, each with the names that it gives, for a person to choose from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopscope::app {

struct EncodingChoice {
  std::string_view encoding;  // iconv's name
  std::string_view label;     // "Central European"
  std::string preview;        // "Wałęsa · Łódź"
};

// Those of the common encodings in which the bytes hold a game, in a fixed order.
std::vector<EncodingChoice> encoding_choices(std::string_view bytes);

}  // namespace hopscope::app
