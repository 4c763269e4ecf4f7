// Comments in braces. Neither standard has a way to put a closing brace inside one, so it is written as a
// character reference, which every other reader passes over as plain text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/board/game.hpp"

namespace hopscope {

struct CommentExtent {
  std::size_t length = 0;
  bool is_closed = true;  // if not, it stops short of the next game
};

// For a text that starts with an opening brace.
CommentExtent comment_at(std::string_view text);

// PGN keeps its lines short, so a long comment is folded: the line ends in the space at which it was broken,
// which tells a fold from a line break of the author's.
enum class Folding : std::uint8_t { Unfolded, Folded };

constexpr Folding comment_folding(Game game) {
  return facts(game).file_format == FileFormat::Pgn ? Folding::Folded : Folding::Unfolded;
}

// Both work on the text with its braces.
std::string read_comment(std::string_view written, Folding folding);
std::string write_comment(std::string_view comment, Folding folding);

}  // namespace hopscope
