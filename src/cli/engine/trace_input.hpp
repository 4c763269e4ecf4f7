// Reads the trace file that a command names.
#pragma once

#include <string>

#include "ai/trace/import.hpp"
#include "cli/flags/input.hpp"

namespace hopscope::cli {

inline Result<ai::Trace> trace_in(const std::string& path, const std::string& encoding,
                                  const Console& console) {
  return read_input(path, ai::largest_trace_file, encoding, console).and_then([&](std::string text) {
    return ai::read_trace(std::move(text)).map_error([&](const Fault& fault) {
      return fault.within(input_name(path));
    });
  });
}

}  // namespace hopscope::cli
