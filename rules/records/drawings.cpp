#include "rules/records/drawings.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <fmt/format.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/checkers/squares.hpp"
#include "rules/wording.hpp"

namespace hopscope {
namespace {

struct DrawingCommand {
  std::string_view name;
  std::string_view letters;  // one of which starts each entry
};

// The letters are in the order of Ink.
constexpr DrawingCommand marks_command{"csl", "GRBY"};
constexpr DrawingCommand arrows_command{"cal", "GRBY"};
// A side edge, an end edge, or both at the corner.
constexpr DrawingCommand wraps_command{"wrap", "SEC"};

using SquarePair = std::pair<Square, Square>;

struct CommandEntry {
  std::size_t letter = 0;
  SquarePair squares;
};

// "e2e4", "1115" or "9-14". Digits that could be parted in two ways are not guessed at.
std::optional<SquarePair> read_square_pair(const Wording& words, std::string_view written) {
  std::optional<SquarePair> found;
  for (std::size_t cut = 1; cut <= 2 && cut < written.size(); ++cut) {
    const bool is_parted = checkers::square_separators.find(written[cut]) != std::string_view::npos;
    const std::string_view rest = written.substr(is_parted ? cut + 1 : cut);
    const auto from = words.read_square(written.substr(0, cut));
    const auto to = rest.size() <= 2 ? words.read_square(rest) : std::nullopt;
    if (!from || !to) continue;
    if (found) return std::nullopt;
    found = {*from, *to};
  }
  return found;
}

std::optional<std::vector<CommandEntry>> read_entries(Game game, const DrawingCommand& command,
                                                      std::string_view list) {
  const Wording words(game);
  std::vector<CommandEntry> entries;
  for (const std::string_view part : text::split(list, ',')) {
    for (const std::string_view entry : text::words(part)) {
      const std::size_t letter = command.letters.find(text::upper(entry.front()));
      std::optional<SquarePair> squares;
      if (command.name != marks_command.name) {
        squares = read_square_pair(words, entry.substr(1));
      } else if (const auto square = words.read_square(entry.substr(1))) {
        squares = {*square, *square};
      }
      if (letter == std::string_view::npos || !squares) return std::nullopt;
      entries.push_back({letter, *squares});
    }
  }
  return entries;
}

class DrawingReader {
 public:
  explicit DrawingReader(Game game) : game_(game) {}

  // Returns the comment's words.
  std::string read(std::string_view comment) {
    std::string words;
    bool has_commands = false;
    for (std::size_t open = comment.find("[%"); open != std::string_view::npos; open = comment.find("[%")) {
      const std::size_t close = std::min(comment.find_first_of("[]", open + 1), comment.size());
      const bool is_read = comment.substr(close).starts_with(']') &&
                           take(typography::plain(comment.substr(open + 2, close - open - 2)));
      words += comment.substr(0, is_read ? open : close);
      comment.remove_prefix(is_read ? close + 1 : close);
      if (is_read && words.ends_with(' ') && comment.starts_with(' ')) comment.remove_prefix(1);
      has_commands |= is_read;
    }
    words += comment;
    return has_commands ? std::string(text::trimmed(words)) : words;
  }

  [[nodiscard]] Drawings drawings() const {
    Drawings all = drawings_;
    for (const auto& [letter, squares] : wraps_) {
      const auto place = places_.find(squares);
      if (place == places_.end()) continue;
      const Offset straight = squares.second - squares.first;
      all[place->second].crosses_side_edge = wraps_command.letters[letter] != 'E' && straight.files != 0;
      all[place->second].crosses_end_edge = wraps_command.letters[letter] != 'S' && straight.ranks != 0;
    }
    return all;
  }

 private:
  bool take(std::string_view written) {
    const auto name_length =
        static_cast<std::size_t>(std::ranges::find_if(written, text::is_space) - written.begin());
    const std::string_view name = written.substr(0, name_length);
    const bool is_wrap = name == wraps_command.name && facts(game_).wraps;
    if (!is_wrap && name != marks_command.name && name != arrows_command.name) return false;
    const DrawingCommand command{name, is_wrap ? wraps_command.letters : arrows_command.letters};
    const auto entries = read_entries(game_, command, written.substr(name_length));
    if (!entries) return false;
    for (const CommandEntry& entry : *entries) is_wrap ? wraps_.push_back(entry) : add(entry);
    return true;
  }

  // Of two that join the same squares, the later stands.
  void add(const CommandEntry& entry) {
    const auto [place, is_new] = places_.emplace(entry.squares, drawings_.size());
    if (is_new) drawings_.push_back({.from = entry.squares.first, .to = entry.squares.second});
    drawings_[place->second].ink = all_inks.at(entry.letter);
  }

  Game game_;
  Drawings drawings_;
  std::map<SquarePair, std::size_t> places_;
  std::vector<CommandEntry> wraps_;
};

}  // namespace

DrawnComment read_drawings(Game game, std::string_view comment) {
  DrawingReader reader(game);
  std::string words = reader.read(comment);
  return {std::move(words), reader.drawings()};
}

std::string write_drawings(Game game, const Drawings& drawings) {
  // Numbers have two digits, so that two of them can stand side by side.
  const auto name = [&](Square square) { return fmt::format("{:0>2}", Wording(game).square(square)); };
  std::vector<std::string> marks;
  std::vector<std::string> arrows;
  std::vector<std::string> wraps;
  for (const Drawing& drawing : drawings) {
    const std::string squares = name(drawing.from) + (drawing.is_arrow() ? name(drawing.to) : "");
    (drawing.is_arrow() ? arrows : marks)
        .push_back(arrows_command.letters[static_cast<std::size_t>(drawing.ink)] + squares);
    const std::size_t edges = (drawing.crosses_side_edge ? 1U : 0U) + (drawing.crosses_end_edge ? 2U : 0U);
    if (edges > 0) wraps.push_back(wraps_command.letters[edges - 1] + squares);
  }
  const auto written = [](const DrawingCommand& command, const std::vector<std::string>& entries) {
    return entries.empty() ? "" : fmt::format("[%{} {}]", command.name, fmt::join(entries, ","));
  };
  return written(marks_command, marks) + written(arrows_command, arrows) + written(wraps_command, wraps);
}

Drawings drawings_of(Game game, const Annotation& annotation) {
  DrawingReader reader(game);
  for (const std::vector<Comment>* comments : {&annotation.before, &annotation.after}) {
    for (const Comment& comment : *comments) reader.read(comment.text);
  }
  return reader.drawings();
}

void set_drawings(Game game, Annotation& annotation, const Drawings& drawings) {
  for (std::vector<Comment>* comments : {&annotation.before, &annotation.after}) {
    std::vector<Comment> kept;
    for (Comment& comment : *comments) {
      const bool was_empty = comment.text.empty();
      comment.text = read_drawings(game, comment.text).words;
      if (was_empty || !comment.text.empty()) kept.push_back(std::move(comment));
    }
    *comments = std::move(kept);
  }
  if (drawings.empty()) return;
  // They stay by the move, ahead of any comment that follows its variation.
  const auto place = std::ranges::find_if(annotation.after, &Comment::follows_variation);
  annotation.after.insert(place, {write_drawings(game, drawings)});
}

}  // namespace hopscope
