#include "rules/records/tree_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"
#include "rules/records/move_numbers.hpp"
#include "rules/records/prose.hpp"
#include "rules/records/side_names.hpp"
#include "rules/written_moves.hpp"

namespace hopscope {
namespace {

constexpr int only_move_glyph = 7;
constexpr std::size_t most_notes = 20;

std::string bad_move_sentence(std::string_view written, const MoveFault& fault, const Wording& words) {
  constexpr std::array verdicts{"cannot be read", "is illegal", "is ambiguous"};
  return fmt::format("{} {}. {}", text::quoted(written), verdicts[static_cast<std::size_t>(fault.kind)],
                     fault.refusal ? words.refusal(*fault.refusal) : fault.cause);
}

std::string missing_moves_sentence(int first, int last) {
  return first >= last ? fmt::format("Move {} is missing.", last)
                       : fmt::format("Moves {} to {} are missing.", first, last);
}

class TreeReader {
 public:
  TreeReader(const GameText& text, Record& record) : text_(text), record_(record), game_(record.game()) {}

  TreeFindings read() {
    Line line{.tokens = text_.tokens,
              .moves = moves_of_line(game_, text_.tokens),
              .numbering = Numbering(record_.start())};
    std::optional<Finding> stop = read_line(line, 0);
    const bool stopped_for_the_flaw = text_.flaw && (!stop || stop->at == "(");
    if (stopped_for_the_flaw) stop = finding(line, stop ? stop->at : text_.flaw->at, text_.flaw->cause);
    if (stop) {
      keep_unread(line, {stop->at.begin(), text_.text.end()});
      findings_.fault = std::move(stop);
    }
    if (stopped_for_the_flaw) findings_.fault->at = text_.flaw->at;
    return std::move(findings_);
  }

 private:
  using Kind = Token::Kind;

  struct Line {
    std::span<const Token> tokens;        // from the game's first to the line's last
    std::vector<std::string_view> moves;  // its own
    Numbering numbering;
    NodeId node = Record::root;
    bool is_variation = false;
    std::optional<NodeId> first;           // its first move, once it has one
    std::vector<Comment> waiting;          // for the next move
    std::optional<NodeId> last_variation;  // where the variation that has just closed ends
    bool has_prose = false;
    bool has_numbers = false;
    bool numbers_may_drift = false;  // hops written as moves may have been counted as moves
    int hops_to_skip = 0;

    // A comment after a variation does not belong to the move before the variation.
    [[nodiscard]] bool comments_wait() const { return last_variation || (is_variation && !first); }
    [[nodiscard]] std::span<const std::string_view> moves_from(const Token& token) const {
      const auto start = [](std::string_view move) { return move.data(); };
      return {std::ranges::lower_bound(moves, token.text.data(), std::less(), start), moves.end()};
    }
  };

  // Returns what stopped the line short, if anything did.
  std::optional<Finding> read_line(Line& line, std::size_t at) {
    std::optional<Finding> stop;
    for (; at < line.tokens.size() && !stop; ++at) {
      const Token& token = line.tokens[at];
      if (is_move_of(game_, token)) {
        stop = read_move_token(line, token);
      } else if (token.is(Kind::Open) && token.partner == 0) {
        stop = finding(line, token.text, "This parenthesis is never closed.");
      } else if (token.is(Kind::Open)) {
        read_parenthesis(line, at);
        at = token.partner;
      } else if (is_prose(line, at)) {
        at = read_prose(line, at);
      } else if (token.is(Kind::NullMove)) {
        stop = read_null_move(line, token);
      } else if (token.is(Kind::Number)) {
        stop = read_number(line, at);
      } else {
        annotate(line, token);
      }
    }
    leave_comments_after_variation(line);
    return stop;
  }

  std::optional<Finding> read_move_token(Line& line, const Token& token) {
    if (line.hops_to_skip > 0) {
      --line.hops_to_skip;
      return std::nullopt;
    }
    if (record_.size() >= limits::plies) {
      return finding(line, token.text,
                     fmt::format("The game is past the limit of {} plies.", text::grouped(limits::plies)));
    }
    auto read = read_written_move(record_.position(line.node), line.moves_from(token));
    if (!read) {
      if (!words_) words_ = wording_of(record_);
      return finding(line, token.text, bad_move_sentence(token.text, read.error(), *words_));
    }
    if (!read->note.empty()) note(finding(line, token.text, std::move(read->note)));
    line.node = record_.append(line.node, std::move(read->move));
    line.first = line.first.value_or(line.node);
    line.hops_to_skip = read->words - 1;
    line.numbers_may_drift = line.numbers_may_drift || read->words > 1;
    line.last_variation.reset();
    record_.annotation(line.node).before.swap(line.waiting);
    return std::nullopt;
  }

  // Two dashes are allowed only as a placeholder for a first move that was played before the set-up.
  [[nodiscard]] std::optional<Finding> read_null_move(const Line& line, const Token& token) const {
    const auto next = line.moves_from(token);
    if (token.text == "--" && !next.empty() && can_play(line.node, next)) return std::nullopt;
    return finding(
        line, token.text,
        fmt::format("{} is a null move, and neither game lets a player pass.", text::quoted(token.text)));
  }

  // If the numbers skip ahead and stay ahead, moves are missing. Any other mismatch is a typo.
  std::optional<Finding> read_number(Line& line, std::size_t at) {
    if (at + 1 == line.tokens.size() || line.hops_to_skip > 0) return std::nullopt;
    const Token& token = line.tokens[at];
    const Token& next = line.tokens[at + 1];
    const MoveNumber number = MoveNumber::read(token, next);
    const int ply = record_.ply(line.node);
    const bool fits = line.numbering.fits(number, ply);
    if (!is_move_of(game_, next)) {
      const bool is_garbled = (next.is(Kind::Word) || (next.is(Kind::Number) && is_prose(line, at + 1))) &&
                              std::ranges::any_of(next.text, text::is_digit);
      if (!fits || !is_garbled) return std::nullopt;
      return finding(line, next.text,
                     fmt::format("{} cannot be read as move {}.", text::quoted(next.text), number.number));
    }
    line.has_numbers = true;
    const bool starts_count =
        std::exchange(line.numbers_may_drift, false) || (line.is_variation && !line.first);
    if (!fits && !starts_count) {
      const int due = line.numbering.number_at(ply);
      const bool is_slip = next_number_fits(line, at + 1);
      if (number.number > due && !is_slip)
        return finding(line, token.text, missing_moves_sentence(due, number.number - 1));
      note(finding(line, token.text, fmt::format("Move {} is numbered {}.", due, number.number)));
      if (is_slip) return std::nullopt;
    }
    line.numbering.follow(number, ply);
    return std::nullopt;
  }

  [[nodiscard]] bool next_number_fits(const Line& line, std::size_t at) const {
    for (int ply = record_.ply(line.node); at < line.tokens.size(); ++at) {
      if (numbers_a_move(game_, line.tokens, at))
        return line.numbering.fits(MoveNumber::read(line.tokens[at], line.tokens[at + 1]), ply);
      ply += is_move_of(game_, line.tokens[at]) ? 1 : 0;
      at = std::max<std::size_t>(at, line.tokens[at].partner);
    }
    return false;
  }

  // A parenthesis is a variation if it offers other moves: in place of the last, of an earlier one that its
  // number names, or after the last. Otherwise it is prose.
  void read_parenthesis(Line& line, std::size_t open) {
    const Token& close = line.tokens[line.tokens[open].partner];
    const std::string_view whole = text_between(line.tokens[open], close);
    const std::span<const Token> tokens = line.tokens.first(line.tokens[open].partner);
    Line variation{.tokens = tokens,
                   .moves = moves_of_line(game_, tokens.subspan(open + 1)),
                   .numbering = line.numbering,
                   .node = record_.parent(line.node),
                   .is_variation = true};
    const auto first_move = leading_move(variation, open + 1);
    if (!line.first || !first_move) return comment(line, {std::string(whole)});

    const NodeId branch = branching_point(line, variation, *first_move);
    const bool goes_on = branch == line.node;
    // A variation has to differ from its line somewhere, so one that goes on repeats the last move.
    if (goes_on && record_.size() < limits::plies) {
      variation.node = record_.append(record_.parent(line.node), record_.move(line.node));
      variation.first = variation.node;
    } else if (!goes_on) {
      variation.node = branch;
    }
    std::optional<Finding> stop = read_line(variation, open + 1);
    const bool has_null_move = stop && is_null_move_at(variation, stop->at);
    if (stop && record_.size() < limits::plies &&
        (goes_on || has_null_move || holds_prose(variation, open + 1))) {
      if (variation.first) record_.remove(*variation.first);
      if (has_null_move)
        note({stop->at, stop->ply, true, stop->sentence + " The variation is kept as a comment."});
      return comment(line, {std::string(whole)});
    }
    if (stop)
      keep_unread(variation.first ? variation : line,
                  variation.first ? std::string_view(stop->at.begin(), close.text.begin()) : whole);
    if (stop && !findings_.fault) findings_.fault = std::move(stop);
    // An alternative to a variation's first move is stored as its sibling, not as a branch inside it.
    const bool is_saved_here = variation.first &&
                               record_.parent(*variation.first) == record_.parent(line.node) &&
                               (!line.is_variation || line.node != line.first);
    if (!is_saved_here) return;
    leave_comments_after_variation(line);
    line.last_variation = variation.node;
  }

  // The node that a variation's first move is played from.
  NodeId branching_point(const Line& line, const Line& variation, std::size_t first_move) {
    const NodeId usual = variation.node;
    const Token& move = variation.tokens[first_move];
    const Token& before = variation.tokens[first_move - 1];
    const auto moves = variation.moves_from(move);
    if (moves.empty() || move.is(Kind::NullMove)) return usual;
    if (before.is(Kind::Number) && line.has_numbers) {
      const MoveNumber number = MoveNumber::read(before, move);
      const int named = line.numbering.ply_of(number);
      if (named < record_.ply(usual) - 1 || named > record_.ply(line.node)) {
        // Without dots, the number does not say which of the pair is meant.
        for (NodeId node = usual; named < record_.ply(usual) && record_.ply(node) >= named;
             node = record_.parent(node)) {
          if (record_.ply(node) <= named + (number.is_for_reply ? 0 : 1) && can_play(node, moves))
            return node;
          if (node == Record::root) break;
        }
        note(finding(variation, before.text,
                     fmt::format("The variation is numbered {}, but stands at move {}.", number.number,
                                 line.numbering.number_at(record_.ply(usual)))));
      } else if (named < record_.ply(usual) && !can_play(usual, moves) &&
                 can_play(record_.parent(usual), moves)) {
        return record_.parent(usual);
      }
    }
    return !can_play(usual, moves) && can_play(line.node, moves) ? line.node : usual;
  }

  [[nodiscard]] bool can_play(NodeId node, std::span<const std::string_view> moves) const {
    return read_written_move(record_.position(node), moves).has_value();
  }

  [[nodiscard]] std::optional<std::size_t> leading_move(const Line& line, std::size_t at) const {
    for (; at < line.tokens.size() && !line.tokens[at].is(Kind::Open) && !is_prose(line, at); ++at) {
      if (is_move_of(game_, line.tokens[at]) || line.tokens[at].is(Kind::NullMove)) return at;
    }
    return std::nullopt;
  }

  static bool is_null_move_at(const Line& line, std::string_view spot) {
    const auto token = std::ranges::lower_bound(line.tokens, spot.data(), std::less(),
                                                [](const Token& each) { return each.text.data(); });
    return token != line.tokens.end() && token->is(Kind::NullMove);
  }

  static bool holds_prose(const Line& line, std::size_t at) {
    for (; at < line.tokens.size(); ++at) {
      if (line.tokens[at].is(Kind::Word)) return true;
      if (line.tokens[at].is(Kind::Open)) at = line.tokens[at].partner;
    }
    return false;
  }

  // A number is prose too, unless it has a dot or a move follows it, and so is a dash beside a word.
  [[nodiscard]] bool is_prose(const Line& line, std::size_t at) const {
    const Token& token = line.tokens[at];
    const auto is_word = [&](std::size_t near) {
      return near < line.tokens.size() && line.tokens[near].is(Kind::Word);
    };
    if (token.is(Kind::Number))
      return text::is_digit(token.text.back()) && !numbers_a_move(game_, line.tokens, at);
    if (token.is(Kind::NullMove))
      return token.text == "--" && (is_word(at - 1) || is_word(at + 1) || line.moves_from(token).empty());
    if (token.is(Kind::Mark)) return !line.first;
    if (token.is(Kind::Glyph)) return !line.first && line.is_variation;
    return token.is(Kind::Word) || token.is(Kind::Result) ||
           (token.is(Kind::Move) && !is_move_of(game_, token));
  }

  // Whether the moves in some prose are mentioned and not played. The next move number decides, if there is
  // one.
  [[nodiscard]] bool is_remark(const Line& line, const Token& first, const Passage& passage) const {
    if (passage.moves == 0 || line.is_variation || !line.first) return false;
    if (passage.next_number && line.has_numbers) {
      const auto number =
          MoveNumber::read(line.tokens[*passage.next_number], line.tokens[*passage.next_number + 1]);
      return line.numbering.ply_of(number) == record_.ply(line.node);
    }
    return passage.reads_as_sentence() && first.gap != Token::Gap::None &&
           (line.has_numbers || first.starts_line() || text::is_upper(first.text.front()));
  }

  // Returns the index of its last token.
  std::size_t read_prose(Line& line, std::size_t first) {
    const auto goes_on_at = [&](std::size_t at) {
      if (at == line.tokens.size()) return false;
      return is_prose(line, at) ||
             (line.tokens[at].is(Kind::Number) && !numbers_a_move(game_, line.tokens, at));
    };
    const Passage passage = Passage::at(game_, line.tokens, first);
    const bool has_moves = is_remark(line, line.tokens[first], passage);
    std::size_t last = has_moves ? passage.last : first;
    while (goes_on_at(last + 1)) ++last;
    const std::string_view prose = text_between(line.tokens[first], line.tokens[last]);
    if ((!line.has_prose || has_moves) && !line.is_variation) {
      note(
          finding(line, prose, fmt::format("{} is no move, and is kept as a comment.", text::quoted(prose))));
    }
    line.has_prose = true;
    comment(line, {std::string(with_full_stop(prose))});
    return last;
  }

  // The lexer takes a dot after a move for a space.
  [[nodiscard]] std::string_view with_full_stop(std::string_view prose) const {
    const bool has_one = prose.end() != text_.text.end() && *prose.end() == '.';
    return text::trimmed({prose.data(), prose.size() + (has_one ? 1 : 0)});
  }

  void annotate(Line& line, const Token& token) {
    switch (token.kind) {
      case Kind::Mark: record_.annotation(line.node).mark += token.text; break;
      case Kind::Glyph:
        record_.annotation(line.node).glyphs.push_back(text::whole_number(token.text.substr(1)).value());
        break;
      case Kind::Star:
        if (line.first && token.gap == Token::Gap::None)
          record_.annotation(line.node).glyphs.push_back(only_move_glyph);
        break;
      case Kind::Remark: comment(line, {std::string(with_full_stop(token.text))}); break;
      case Kind::Comment:
      case Kind::RestOfLine:
      case Kind::PercentLine: comment(line, comment_of(token, game_)); break;
      default: break;
    }
  }

  void comment(Line& line, Comment said) {
    if (said.text.empty() && !said.is_percent_line) return;
    (line.comments_wait() ? line.waiting : record_.annotation(line.node).after).push_back(std::move(said));
  }

  // Comments with no move after them belong to the preceding variation.
  void leave_comments_after_variation(Line& line) {
    if (!line.last_variation) return;
    for (Comment& said : std::exchange(line.waiting, {})) {
      said.follows_variation = true;
      record_.annotation(*line.last_variation).after.push_back(std::move(said));
    }
  }

  void keep_unread(const Line& line, std::string_view unread) {
    record_.annotation(line.node).after.push_back({"Not read: " + std::string(text::trimmed(unread))});
  }

  [[nodiscard]] Finding finding(const Line& line, std::string_view at, std::string sentence) const {
    return {at, record_.ply(line.node) + 1, line.is_variation, std::move(sentence)};
  }

  void note(Finding found) {
    if (findings_.notes.size() < most_notes) findings_.notes.push_back(std::move(found));
  }

  const GameText& text_;
  Record& record_;
  std::optional<Wording> words_;  // worked out for the first bad move
  Game game_;
  TreeFindings findings_;
};

}  // namespace

TreeFindings read_tree(const GameText& text, Record& record) { return TreeReader(text, record).read(); }

}  // namespace hopscope
