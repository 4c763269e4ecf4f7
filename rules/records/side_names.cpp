#include "rules/records/side_names.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"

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

}  // namespace hopscope
