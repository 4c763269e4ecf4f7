#include "app/study/encoding_choices.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/collection.hpp"

namespace hopscope::app {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 14> common_encodings{{
    {"Windows-1252", "Western European"},
    {"Windows-1250", "Central European"},
    {"Windows-1251", "Cyrillic"},
    {"Windows-1253", "Greek"},
    {"Windows-1254", "Turkish"},
    {"Windows-1257", "Baltic"},
    {"ISO-8859-2", "Central European"},
    {"KOI8-R", "Cyrillic"},
    {"CP850", "Western, from DOS"},
    {"Macintosh", "Western, from an old Mac"},
    {"UTF-16LE", "Unicode, from Windows"},
    {"UTF-16BE", "Unicode"},
    {"UTF-32LE", "Unicode"},
    {"UTF-32BE", "Unicode"},
}};

bool is_all_ascii(std::string_view text) { return std::ranges::all_of(text, typography::is_ascii); }

// The part of a large file where the encodings start to differ, cut between code units of any width.
std::string_view telling_part(std::string_view bytes) {
  constexpr std::size_t lead_in = 4096;
  constexpr std::size_t length = std::size_t{1} << 17U;
  if (bytes.size() <= length) return bytes;
  const std::size_t first = std::ranges::find_if_not(bytes, typography::is_ascii) - bytes.begin();
  return bytes.substr(first == bytes.size() ? 0 : (first - std::min(first, lead_in)) / 4 * 4, length);
}

// The first few names, or else words, that are not plain ASCII. Where there are none, any names will do.
std::string preview_of(const Collection& games) {
  constexpr std::size_t most = 4;
  constexpr std::size_t longest = 200;
  std::vector<std::string_view> names;
  std::vector<std::string_view> words;
  for (std::size_t game = 0; game < games.size(); ++game) {
    const GameSummary summary = games.summary(game);
    names.insert(names.end(), {summary.first_player, summary.second_player, summary.event});
    std::ranges::copy(text::words(games.text_of(game)), std::back_inserter(words));
  }
  std::vector<std::string_view> shown;
  const auto show = [&](const std::vector<std::string_view>& texts, bool ascii_too) {
    if (!shown.empty()) return;
    for (const std::string_view each : texts) {
      const bool tells = !each.empty() && each.size() < longest && (ascii_too || !is_all_ascii(each));
      if (tells && shown.size() < most && std::ranges::count(shown, each) == 0) shown.push_back(each);
    }
  };
  show(names, false);
  show(words, false);
  show(names, true);
  show(words, true);
  return fmt::format("{}", fmt::join(shown, " · "));
}

}  // namespace

std::vector<EncodingChoice> encoding_choices(std::string_view bytes) {
  std::vector<EncodingChoice> choices;
  for (const auto& [encoding, label] : common_encodings) {
    const auto games = decode_game_file(telling_part(bytes), encoding).and_then([](std::string text) {
      return Collection::read(std::move(text));
    });
    if (games) choices.push_back({encoding, label, preview_of(*games)});
  }
  return choices;
}

}  // namespace hopscope::app
