// A trace file as it is first read: well-formed, but with its moves still text. JSON puts keys in any order,
// so the position may not be known until after the tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ai/trace/node.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

// A number is a double only if it is not whole.
using Scalar = std::variant<bool, std::int64_t, double, std::string>;

struct TraceDraft {
  // A field outside the tree: one value, or those of a list.
  struct Field {
    std::vector<Scalar> values;
    std::size_t offset = 0;  // in the file
  };
  // The parts of a node that wait until the position is known.
  struct Note {
    std::uint32_t offset = 0;
    std::uint32_t move = 0;  // its place in `moves`
  };

  std::map<std::string, Field, std::less<>> fields;  // "fen", "engine.name"
  // In the order of the file. An `id` or a `source` is still the file's own, plus one so that 0 may be used,
  // and a `size` that was left out is 0.
  std::vector<TraceNode> nodes;
  std::vector<Note> notes;
  std::vector<std::string> moves{""};
  bool has_tree = false;
  bool has_windows = false;
  bool is_truncated = false;
  // The keys that the format does not know, as JSON members.
  std::string own_keys;
  std::map<std::size_t, std::string> own_keys_of_nodes;  // by place in `nodes`, as is the next
  std::map<std::size_t, std::string> own_ends;
};

Result<TraceDraft> draft_trace(std::string_view json);

// "line 12, column 5".
std::string place_in(std::string_view json, std::size_t offset);
// Each gives a value as the type that is wanted, or says what it should have been.
Result<std::int64_t> as_number(const Scalar& value, std::int64_t least, std::int64_t most);
Result<bool> as_flag(const Scalar& value);
Result<std::string> as_text(const Scalar& value);

inline constexpr std::int64_t most_trace_nodes = std::int64_t{1} << 50;

}  // namespace hopscope::ai
