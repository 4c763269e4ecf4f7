// The flags that describe a search: its position, its budget, and every setting that can change its result.
#pragma once

#include <array>
#include <vector>

#include "ai/search.hpp"
#include "cli/flags/options.hpp"

namespace hopscope::cli {

struct SearchRequest {
  History history;
  ai::SearchSettings settings;
};

// The budget, the techniques and the noise.
struct SettingFlags {
  std::optional<int> level;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  std::optional<std::int64_t> movetime;
  std::vector<std::string> without;
  std::vector<std::string> with;
  std::optional<int> noise;
  std::optional<std::uint64_t> seed;
};

// At most one of these may be given.
inline constexpr std::array budget_flags{"--level", "--nodes", "--depth", "--movetime"};

void add_setting_flags(CLI::App& command, SettingFlags& flags);
Result<ai::SearchSettings> requested_settings(const SettingFlags& flags, Game game);

struct SearchFlags {
  SettingFlags settings;
  std::optional<int> lines;
  std::string only;
  PositionRequest position;
};

void add_search_flags(CLI::App& command, SearchFlags& flags);
Result<SearchRequest> requested_search(const SearchFlags& flags, const Console& console);

}  // namespace hopscope::cli
