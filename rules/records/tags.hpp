// Tags as they are written, and the ones that have a meaning.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/record.hpp"

namespace hopscope {

// A tag within a text: `[Name "value"]`, with any quotes or none; a set-up command; or a line that is a FEN
// and nothing else.
struct TagText {
  std::string_view name;
  std::string_view value;  // still escaped
  std::size_t length = 0;

  // With a known name in its standard spelling.
  [[nodiscard]] Tag read() const;
};

std::optional<TagText> tag_at(std::string_view text);
std::optional<TagText> bare_fen_at(std::string_view line_start);
std::string write_tag(const Tag& tag);

// The tag that names a side's player: Black moves first in PDN, and White in PGN.
std::string_view player_tag(Game game, Side side);

// A record's tags, with those that the standard asks for added and made to agree with the record.
std::vector<Tag> standard_tags(const Record& record);

}  // namespace hopscope
