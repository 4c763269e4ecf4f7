#include "rules/records/players.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/records/tags.hpp"

namespace hopscope {
namespace {

bool has_tag(const Record& record, std::string_view lower_name) {
  return std::ranges::any_of(record.tags, [&](const Tag& tag) {
    return tag.name.size() == lower_name.size() && text::lower(tag.name) == lower_name && !tag.value.empty();
  });
}

// "WhiteElo" goes with "White".
void rename_side(Record& record, std::string_view lower_from, std::string_view to) {
  for (Tag& tag : record.tags) {
    const std::string_view rest =
        std::string_view(tag.name).substr(std::min(lower_from.size(), tag.name.size()));
    if (text::lower(tag.name).starts_with(lower_from) && (rest.empty() || text::is_upper(rest.front())))
      tag.name = std::string(to).append(rest);
  }
}

}  // namespace

std::optional<std::string> name_the_players(Record& record, bool white_starts) {
  const bool is_pdn = facts(record.game()).file_format == FileFormat::Pdn;
  std::optional<std::string> note;
  if (white_starts && (has_tag(record, "white") || has_tag(record, "black"))) {
    rename_side(record, "white", "P1");
    rename_side(record, "black", "P2");
    note =
        "The GameType tag has White move first. In standard PDN Black does, so the players' tags are "
        "swapped.";
  } else if (is_pdn && has_tag(record, "red") && !(has_tag(record, "black") && has_tag(record, "white"))) {
    if (has_tag(record, "black")) {
      rename_side(record, "black", "P2");
      note = "Beside a Red tag, Black is the second player, whom standard PDN calls White.";
    }
    rename_side(record, "red", "P1");
  }
  for (const Side side : both_sides) {
    const std::string_view numbered = side == Side::First ? "p1" : "p2";
    const std::string_view standard = player_tag(record.game(), side);
    if (has_tag(record, numbered) && record.tag(standard).empty()) rename_side(record, numbered, standard);
  }
  return note;
}

}  // namespace hopscope
