#include "rules/records/writer.hpp"

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/comments.hpp"
#include "rules/records/tags.hpp"

namespace hopscope {
namespace {

void write_percent_lines(std::string& out, std::string_view lines) {
  for (const std::string_view line : text::split(lines, '\n')) out.append("%").append(line).append("\n");
}

class MoveTextWriter {
 public:
  MoveTextWriter(const Record& record, std::string& out) : record_(record), out_(out) {}

  void write(std::string_view terminator) {
    write_after(Record::root);
    if (!record_.children(Record::root).empty()) write_line(record_.children(Record::root).front());
    word(terminator);
    out_ += '\n';
  }

 private:
  static constexpr std::size_t widest = 78;

  void write_line(NodeId node, bool is_variation = false) {
    for (;; node = record_.children(node).front()) {
      write_node(node, is_variation && record_.children(node).empty());
      const std::span<const NodeId> siblings = record_.children(record_.parent(node));
      if (siblings.front() == node) {
        for (const NodeId alternative : siblings.subspan(1)) write_variation(alternative);
      }
      if (record_.children(node).empty()) return;
    }
  }

  void write_variation(NodeId first) {
    prefix_ = "(";
    needs_number_ = true;
    write_line(first, true);
    close_variation();
    for (const Comment& each : record_.annotation(record_.end_of_line(first)).after) {
      if (each.follows_variation) comment(each);
    }
    needs_number_ = true;
  }

  void close_variation() {
    append(column_ > widest && comment_folding(record_.game()) == Folding::Folded ? "\n)" : ")");
  }

  [[nodiscard]] std::string move_text(const Position& before, const Move& move) const {
    if (!record_.game_is_assumed || !facts(record_.game()).numbers_its_squares)
      return write_move(before, move, Notation::Casual);
    std::string written = algebraic(move.from);
    for (const Hop& hop : move.hops) written += ':' + algebraic(hop.to);
    return move.is_step() ? written + '-' + algebraic(move.to) : written;
  }

  void write_node(NodeId node, bool ends_variation) {
    const Position& before = record_.position(record_.parent(node));
    for (const Comment& each : record_.annotation(node).before) comment(each);
    const bool numbered = std::exchange(needs_number_, false) || before.side_to_move() == Side::First;
    const std::string move = (numbered ? move_number_text(before) + ' ' : "") +
                             move_text(before, record_.move(node)) + record_.annotation(node).mark;
    // A chain too long for a line is broken between its hops.
    move.size() < widest ? word(move) : folded(move, '|');
    write_after(node, ends_variation);
  }

  void write_after(NodeId node, bool ends_variation = false) {
    for (const int glyph : record_.annotation(node).glyphs) word("$" + std::to_string(glyph));
    for (const Comment& each : record_.annotation(node).after) {
      if (!ends_variation || !each.follows_variation) comment(each);
    }
  }

  void comment(const Comment& said) {
    needs_number_ = true;
    if (!said.is_percent_line) {
      const Folding folding = comment_folding(record_.game());
      const std::string written = write_comment(said.text, folding);
      return folding == Folding::Folded && written.size() >= widest ? folded(written, ' ') : word(written);
    }
    if (!prefix_.empty()) word("");
    if (column_ > 0) out_ += '\n';
    write_percent_lines(out_, said.text);
    column_ = 0;
  }

  // Starts a new line after a separator wherever what follows would not fit, unless it could pass for a tag
  // or a % line.
  void folded(std::string_view text, char separator) {
    for (bool is_first = true; !text.empty(); is_first = false) {
      std::size_t end = 1;
      const auto may_start_line = [&](char c) { return !text::is_space(c) && c != '[' && c != '%'; };
      while (end < text.size() && (text[end - 1] != separator || !may_start_line(text[end]))) ++end;
      const std::string_view part = text.substr(0, end);
      text.remove_prefix(end);
      if (is_first) {
        word(part);
        continue;
      }
      if (column_ + std::min(part.find('\n'), part.size()) > widest) append("\n");
      append(part);
    }
  }

  void append(std::string_view text) {
    out_ += text;
    const std::size_t line_end = text.rfind('\n');
    column_ = line_end == std::string_view::npos ? column_ + text.size() : text.size() - line_end - 1;
  }

  void word(std::string_view text) {
    const std::size_t length = prefix_.size() + std::min(text.find('\n'), text.size());
    if (column_ > 0) append(column_ + 1 + length > widest ? "\n" : " ");
    append(std::exchange(prefix_, ""));
    append(text);
  }

  const Record& record_;
  std::string& out_;
  std::string_view prefix_;
  std::size_t column_ = 0;
  bool needs_number_ = true;
};

// PGN repeats the result after the moves. PDN 3.0 does not, as a result looks too much like a move.
std::string_view terminator_of(const Record& record) {
  const std::string_view result = record.tag("Result");
  const bool is_decided = result == "1-0" || result == "0-1" || result == "1/2-1/2";
  return is_decided && facts(record.game()).file_format == FileFormat::Pgn ? result : "*";
}

}  // namespace

std::string write_game(const Record& record) {
  std::string out;
  for (const std::string& line : record.preamble) write_percent_lines(out, line);
  for (const Tag& tag : standard_tags(record)) out += write_tag(tag) + '\n';
  out += '\n';
  MoveTextWriter(record, out).write(terminator_of(record));
  return out;
}

std::string_view file_extension(Game game) {
  return facts(game).file_format == FileFormat::Pdn ? "pdn" : "pgn";
}

}  // namespace hopscope
