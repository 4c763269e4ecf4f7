#include "rules/records/side_names.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/records/tags.hpp"

namespace hopscope {

std::optional<DiscColours> colours_named_in(const Record& record) {
  int reds = 0;
  int blacks = 0;
  const auto count_in = [&](std::string_view prose) {
    for (const std::string_view word : text::words(prose)) {
      const auto start = std::ranges::find_if(word, text::is_letter);
      const std::string name = text::lower({start, std::find_if_not(start, word.end(), text::is_letter)});
      reds += name == "red" || name == "reds" ? 1 : 0;
      blacks += name == "black" || name == "blacks" ? 1 : 0;
    }
  };
  count_in(record.tag("Event"));
  for (std::vector<NodeId> waiting{Record::root}; !waiting.empty();) {
    const NodeId node = waiting.back();
    waiting.pop_back();
    for (const Comment& comment : record.annotation(node).before) count_in(comment.text);
    for (const Comment& comment : record.annotation(node).after) count_in(comment.text);
    waiting.insert(waiting.end(), record.children(node).begin(), record.children(node).end());
  }
  if (reds + blacks == 0) return std::nullopt;
  return reds > blacks ? DiscColours::RedAndWhite : DiscColours::BlackAndWhite;
}

DiscColours colours_of(const Record& record) {
  if (const auto named = colours_named_in(record)) return *named;
  const bool is_tagged = !record.tag(player_tag(record.game(), Side::First)).empty() ||
                         !record.tag(player_tag(record.game(), Side::Second)).empty() ||
                         record.start().key() != Position::start(record.game()).key();
  return is_tagged && record.tag("Site") != own_site ? DiscColours::BlackAndWhite : DiscColours::RedAndWhite;
}

}  // namespace hopscope
