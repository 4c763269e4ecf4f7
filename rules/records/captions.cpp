#include "rules/records/captions.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope {

std::string_view known_part(std::string_view tag) {
  const bool ends_unknown = tag.ends_with("??") || tag == "?" || tag == "-";
  return ends_unknown ? tag.substr(0, tag.find_last_not_of("?.-/") + 1) : tag;
}

Caption caption_of(const GameSummary& game) {
  const std::string_view first = player_name(game.first_player);
  const std::string_view second = player_name(game.second_player);
  Caption caption;
  if (!first.empty() || !second.empty())
    caption.title = fmt::format("{} – {}", first.empty() ? "?" : first, second.empty() ? "?" : second);
  const auto add = [&](std::string_view part) {
    if (!part.empty()) caption.detail.append(caption.detail.empty() ? "" : " · ").append(part);
  };
  if (caption.title.empty()) {
    caption.title = known_part(game.event).empty() ? unnamed_game : game.event;
  } else {
    add(known_part(game.event));
  }
  if (const std::string_view date = known_part(game.date); game.event.find(date) == std::string_view::npos)
    add(date);
  caption.occasion = caption.detail;
  add(game.plies > 0 ? text::counted((game.plies + 1) / 2, "move") : "A position");
  return caption;
}

std::string_view player_name(std::string_view tag) {
  return tag == "Red" || tag == "Black" || tag == "White" ? "" : known_part(tag);
}

std::string_view short_result(std::string_view result) {
  if (result == "1/2-1/2") return "½–½";
  if (result == "1-0") return "1–0";
  if (result == "0-1") return "0–1";
  return result == "*" ? "" : result;
}

}  // namespace hopscope
