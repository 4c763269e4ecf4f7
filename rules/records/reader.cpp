#include "rules/records/reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/identity.hpp"
#include "rules/records/move_numbers.hpp"
#include "rules/records/players.hpp"
#include "rules/records/results.hpp"
#include "rules/records/run_together.hpp"
#include "rules/records/side_names.hpp"
#include "rules/records/tree_reader.hpp"
#include "rules/wording.hpp"
#include "rules/written_moves.hpp"

namespace hopscope {
namespace {

class GameReader {
 public:
  GameReader(const GameText& text, int first_line) : text_(text), first_line_(first_line) {}

  [[nodiscard]] Reading read_as(const Identity& identity) const {
    std::vector<std::string> notes;
    const Result<Position> start = starting_position(identity, notes);
    Reading reading{.record = Record(start ? *start : Position::start(identity.game)),
                    .notes = std::move(notes),
                    .other_game = identity.other_game,
                    .has_position = start.has_value(),
                    .is_open_ended = !text_.is_terminated &&
                                     std::ranges::count(text_.tokens, Token::Kind::Move, &Token::kind) == 0,
                    .length = text_.text.size()};
    reading.record.preamble = text_.preamble;
    reading.record.tags = text_.tags;
    if (start) {
      if (auto note = name_the_players(reading.record, identity.white_starts))
        reading.notes.push_back(std::move(*note));
      read_moves(reading);
      settle_result(reading);
      compare_result_with_board(reading);
    } else {
      reading.fault = start.error();
    }
    return reading;
  }

 private:
  [[nodiscard]] std::string line_of(std::string_view at) const {
    return fmt::format("line {}", first_line_ + std::count(text_.text.begin(), at.begin(), '\n'));
  }

  [[nodiscard]] Fault placed(const Finding& finding) const {
    return {fmt::format("{}, ply {}{}", line_of(finding.at), finding.ply,
                        finding.in_variation ? " of a variation" : ""),
            finding.sentence};
  }

  Result<Position> starting_position(const Identity& identity, std::vector<std::string>& notes) const {
    if (!identity.other_game.empty()) {
      return fail(line_of(text::trimmed(text_.text)),
                  other_game_sentence(identity.other_game, identity.evidence));
    }
    std::string fen(text::trimmed(typography::plain(tag_value(text_.tags, "FEN"))));
    if (fen.empty()) return Position::start(identity.game);
    if (fen.starts_with("?:")) {
      fen.front() = second_player_starts(fen) ? 'W' : 'B';
      notes.push_back(fmt::format("The FEN leaves open who is to move, and is read as {}.", fen));
    }
    const auto numbered = [&](const Position& start) { return numbered_as_written(start, text_.tokens); };
    return Position::from_fen(identity.game, fen, &notes).map(numbered).map_error([&](const Fault& fault) {
      return fault.within("the FEN tag").within(line_of(text_.fen_tag));
    });
  }

  [[nodiscard]] bool second_player_starts(const std::string& fen) const {
    const auto position = Position::from_fen(Game::Checkers, "W" + fen.substr(1));
    const auto first = std::ranges::find(text_.tokens, Token::Kind::Move, &Token::kind);
    return position && first != text_.tokens.end() &&
           read_written_move(*position, moves_of_line(Game::Checkers, {first, text_.tokens.end()}));
  }

  void read_moves(Reading& reading) const {
    const TreeFindings findings = read_tree(text_, reading.record);
    if (findings.fault) reading.fault = placed(*findings.fault);
    for (const Finding& note : findings.notes)
      reading.notes.push_back(text::capitalised(placed(note).message()));
    if (const auto draw = passed_draw(reading.record)) {
      reading.notes.push_back(fmt::format("The game plays on past a draw at ply {}. {}",
                                          reading.record.ply(draw->node),
                                          wording_of(reading.record).cause(draw->outcome)));
    }
  }

  // The result lives in its tag, in the standard spelling. One that contradicts the tag becomes a comment.
  void settle_result(Reading& reading) const {
    Record& record = reading.record;
    const std::string given(text::trimmed(typography::plain(record.tag("Result"))));
    if (const auto known = result_at(given); known && known->length == given.size())
      record.set_tag("Result", known->standard);
    if (text_.result.empty() || text_.result == record.tag("Result")) return;
    if (given.empty() || given == "*" || given == "?") return record.set_tag("Result", text_.result);
    reading.notes.push_back(
        fmt::format("The moves end with {}, but the Result tag says {}.", text_.result, text::quoted(given)));
    record.annotation(record.end_of_line()).after.push_back({std::string(text_.result)});
  }

  static void compare_result_with_board(Reading& reading) {
    const Record& record = reading.record;
    const auto outcome = record.position(record.end_of_line()).outcome();
    const std::string_view given = record.tag("Result");
    if (!outcome || given.empty() || given == "*" || given == result_text(outcome)) return;
    reading.notes.push_back(fmt::format("The board gives {}, but the result is given as {}.",
                                        result_text(outcome), text::quoted(given)));
  }

  const GameText& text_;
  int first_line_;
};

// Russian draughts and its kin share the board and the first moves, and part ways at a backward capture.
void doubt_algebraic_squares(Reading& reading) {
  reading.record.game_is_assumed = true;
  if (!reading.fault) {
    reading.notes.emplace_back(
        "The squares are algebraic, as in Russian draughts. The moves are read as English checkers, whose "
        "rules they keep, but the game is not labelled so unless it has the tag [GameType \"21\"].");
    return;
  }
  reading.other_game = "Russian draughts or a game like it";
  reading.fault->cause += " " + other_game_sentence(reading.other_game, "its squares are algebraic");
}

// Only chess takes a piece without naming a landing square.
bool has_chess_capture(const GameText& text) {
  return std::ranges::any_of(text.tokens, [](const Token& token) {
    const std::string move = token.is(Token::Kind::Move) ? text::lower(token.text) : "";
    return move.find('x') != std::string::npos && move.find('t') == std::string::npos;
  });
}

bool has_checkmate(const GameText& text) {
  return std::ranges::any_of(text.tokens, [](const Token& token) {
    return token.is(Token::Kind::Move) && token.text.ends_with('#');
  });
}

// With no Variant tag, the moves must show which rule set they follow, if it is either.
Reading with_rule_set_guessed(Reading reading, const GameText& text, const GameReader& reader, Game usual) {
  const Game first_tried = reading.record.game();
  for (const Game game : all_games) {
    if (!reading.fault || game == first_tried || !same_family(game, first_tried)) continue;
    if (Reading other = reader.read_as({.game = game}); !other.fault) reading = std::move(other);
  }
  const bool has_hop = has_chesskers_hop(text);
  reading.record.game_is_assumed = !has_hop && !same_family(usual, first_tried);
  reading.may_be_other_game = !has_hop;
  if (!has_hop && !has_chess_capture(text) && has_checkmate(text))
    return reader.read_as({.other_game = std::string(ordinary_chess),
                           .evidence = "it has no Variant tag, and ends in checkmate"});
  if (reading.fault && has_chess_capture(text)) {
    reading.other_game = ordinary_chess;
    reading.may_be_other_game = false;
    reading.fault->cause +=
        " " + other_game_sentence(reading.other_game, "it has no Variant tag, and captures as chess does");
  } else if (tag_value(text.tags, "FEN").empty() ? !text.tags.empty() : text.tags.size() > 1) {
    reading.notes.push_back(fmt::format("There is no Variant tag, so the game is read as {}.",
                                        facts(reading.record.game()).title));
  }
  return reading;
}

}  // namespace

std::optional<Reading> read_game(std::string_view text, ReadingContext context) {
  const std::optional<GameText> game = first_game_text(text);
  if (!game) return std::nullopt;
  const Identity identity = identify(*game, context.usual);
  const GameReader reader(*game, context.first_line);
  Reading reading = reader.read_as(identity);
  if (reading.has_position) reading.next_games = games_run_together(*game, identity.game, !reading.fault);
  if (identity.is_declared || !identity.other_game.empty()) return reading;
  if (identity.game != Game::Checkers)
    return with_rule_set_guessed(std::move(reading), *game, reader, context.usual);
  if (identity.is_algebraic) doubt_algebraic_squares(reading);
  reading.may_be_other_game = reading.other_game.empty() &&
                              (identity.is_algebraic || !game->fen_tag.empty() || reading.record.size() == 0);
  return reading;
}

}  // namespace hopscope
