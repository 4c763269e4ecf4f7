// The --json switch, and the one way in which JSON is printed.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/flags/options.hpp"

namespace hopscope::cli {

using Json = nlohmann::ordered_json;

inline void add_json(CLI::App& command, bool& json) {
  add_switch(command, "--json", json, "Print JSON, for scripts");
}

inline void print_json(const Json& json, const Console& console) {
  console.print(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace hopscope::cli
