#include "rules/records/run_together.hpp"

#include <algorithm>

namespace hopscope {
namespace {

struct Parts {
  std::vector<std::size_t> starts;
  int most_plies = 0;
};

// Nothing as soon as a part is not a game of its own.
template <class StartsPart>
Parts legal_parts(const GameText& text, Game game, StartsPart starts_part) {
  Parts parts;
  std::string moves;
  const auto finish_part = [&] {
    const auto history = History::read(Position::start(game), std::exchange(moves, {}));
    if (history) parts.most_plies = std::max(parts.most_plies, history->plies());
    return history.has_value();
  };
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    const Token& token = text.tokens[at];
    if (token.is(Token::Kind::Open) && token.partner > 0) at = token.partner;
    if (!is_move_of(game, token)) continue;
    if (!moves.empty() && starts_part(text.tokens[at - 1], token)) {
      if (!finish_part()) return {};
      parts.starts.push_back(token.text.data() - text.text.data());
    }
    moves.append(token.text).push_back(' ');
  }
  return !parts.starts.empty() && finish_part() ? parts : Parts{};
}

}  // namespace

std::vector<std::size_t> games_run_together(const GameText& text, Game game, bool whole_is_legal) {
  const auto has = [&](Token::Kind kind) {
    return std::ranges::find(text.tokens, kind, &Token::kind) != text.tokens.end();
  };
  if (!text.fen_tag.empty() || has(Token::Kind::Number)) return {};
  if (has(Token::Kind::Star)) {
    Parts starred = legal_parts(
        text, game, [](const Token& before, const Token&) { return before.is(Token::Kind::Star); });
    if (!starred.starts.empty()) return std::move(starred.starts);
  }
  if (!text.tags.empty()) return {};
  Parts lines = legal_parts(text, game, [](const Token&, const Token& move) { return move.starts_line(); });
  // A score sheet has one pair of moves a line.
  return whole_is_legal && lines.most_plies <= 2 ? std::vector<std::size_t>() : std::move(lines.starts);
}

}  // namespace hopscope
