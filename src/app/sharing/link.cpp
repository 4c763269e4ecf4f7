#include "app/sharing/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/position_request.hpp"
#include "rules/records/collection.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::app {
namespace {

using LinkFields = std::map<std::string, std::string, std::less<>>;

// What a problem's result is called in a link, and in its Result tag. The last is for one that gives none.
struct ProblemResult {
  std::string_view name;
  std::string_view tag;
};
constexpr auto problem_results =
    std::to_array<ProblemResult>({{"first", "1-0"}, {"second", "0-1"}, {"draw", "1/2-1/2"}, {"best", "*"}});

const ProblemResult& result_of_problem(const Record& problem) {
  return *std::ranges::find(problem_results.begin(), problem_results.end() - 1, problem.tag("Result"),
                            &ProblemResult::tag);
}

// A + stands for a space, as in a form, which keeps a list of moves readable.
std::string percent_encoded(std::string_view value) {
  constexpr std::string_view plain_marks = "-_.,:/";
  std::string encoded;
  for (const char c : value) {
    if (text::is_letter(c) || text::is_digit(c) || plain_marks.find(c) != std::string_view::npos) {
      encoded += c;
    } else {
      encoded += c == ' ' ? "+" : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return encoded;
}

Result<std::string> percent_decoded(std::string_view value) {
  std::string bytes;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value[at] != '%') {
      bytes += value[at] == '+' ? ' ' : value[at];
      continue;
    }
    const std::string_view digits = value.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
      return fail("", "it is cut short or damaged at a % sign");
    bytes += static_cast<char>(byte);
    at += digits.size();
  }
  if (!read_text(bytes)) return fail("", "it is not text");
  return bytes;
}

Result<LinkFields> fields_of_link(std::string_view fragment) {
  LinkFields fields;
  for (const std::string_view field : text::split(fragment, '&')) {
    const std::string_view name = field.substr(0, field.find('='));
    auto value = percent_decoded(field.substr(std::min(name.size() + 1, field.size())));
    if (!value) return fail(text::quoted(name), value.error().cause);
    if (!name.empty() && !fields.emplace(name, std::move(*value)).second)
      return fail(text::quoted(name), "it is given twice");
  }
  return fields;
}

// Reads the fields one after another. The first fault stands, and the rest then do nothing of note.
class LinkReader {
 public:
  explicit LinkReader(LinkFields fields) : fields_(std::move(fields)) {}

  Result<Link> read() {
    if (number("v").value_or(link_version) > link_version) return fail("", "it is for a newer Hopscope");
    read_mode();
    if (field("lessons")) {
      link_.lessons = whole("lessons");
    } else if (field("solve")) {
      read_problem();
    } else {
      field("record") || field("size") ? read_record() : read_position();
    }
    read_hop();
    link_.puzzle = field("puzzle");
    link_.has_book_discs = field("discs") == "book";
    if (const auto lesson = field("lesson"))
      link_.task = {field("course").value_or(""), *lesson, number("task").value_or(1)};
    if (!link_.mode && !link_.game && !link_.task && !link_.puzzle && !link_.lessons)
      refuse({"", "it names nothing that Hopscope can show"});
    return fault_ ? fail(*fault_) : Result<Link>(std::move(link_));
  }

 private:
  [[nodiscard]] std::optional<std::string> field(std::string_view name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<int> number(const std::string& name) {
    const auto written = field(name);
    const auto read = written ? text::whole_number(*written) : std::nullopt;
    if (written && !read) refuse({name, text::quoted(*written) + " is not a number"});
    return read;
  }

  void refuse(Fault fault) {
    if (!fault_) fault_ = std::move(fault);
  }

  void read_mode() {
    const auto name = field("mode");
    link_.mode = name ? mode_named(*name) : std::nullopt;
    if (name && !link_.mode) refuse({"mode", text::quoted(*name) + " is not play, study or learn"});
  }

  void read_position() {
    const PositionRequest request{field("game"), field("fen"), field("moves")};
    if (request.empty()) return;
    auto line = resolve(request);
    // The fields are the flags without their dashes.
    if (!line)
      return refuse(
          {line.error().place.substr(line.error().place.find_first_not_of('-')), line.error().cause});
    link_.game = line->game();
    if (request.fen || request.moves) link_.line = std::move(*line);
  }

  // A long field, which `size` measures.
  std::string whole(const std::string& name) {
    std::string written = field(name).value_or("");
    if (const auto size = number("size"); size && static_cast<std::size_t>(*size) != written.size())
      refuse({name, "it has been cut short or changed on the way"});
    return written;
  }

  void read_problem() {
    const std::string name = *field("solve");
    const auto result = std::ranges::find(problem_results, name, &ProblemResult::name);
    if (result == problem_results.end())
      return refuse({"solve", text::quoted(name) + " is not first, second, draw or best"});
    read_position();
    if (!link_.line) return refuse({"solve", "there is no position to solve"});
    const auto answer = History::read(link_.line->position(), field("answer").value_or(""));
    if (!answer) return refuse(answer.error().within("answer"));
    link_.line.reset();
    link_.problem.emplace(*answer).set_tag("Result", result->tag);
  }

  void read_record() {
    const auto games = Collection::read(whole("record"));
    if (!games) return refuse(games.error().within("record"));
    Reading reading = games->open(0);
    if (reading.fault) return refuse(reading.fault->within("record"));
    auto line = History::read(reading.record.start(), field("moves").value_or(""));
    if (!line) return refuse(line.error().within("moves"));
    link_.game = line->game();
    link_.line = std::move(*line);
    link_.record = std::move(reading.record);
  }

  void read_hop() {
    link_.hop = number("hop");
    const int hops = link_.line && link_.line->plies() > 0 ? link_.line->moves().back().length() : -1;
    if (link_.hop && *link_.hop > hops) refuse({"hop", "the last move has no such hop"});
  }

  LinkFields fields_;
  Link link_;
  std::optional<Fault> fault_;
};

tl::unexpected<Fault> link_too_long() {
  return fail("", fmt::format("it is over the limit of {} KiB", longest_link >> 10U));
}

}  // namespace

Link problem_link(const Record& problem) {
  Link link{.mode = ModeId::Learn, .problem = Record(problem.start())};
  link.problem->set_tag("Result", result_of_problem(problem).tag);
  NodeId end = Record::root;
  for (const NodeId node : problem.main_line()) {
    Link longer = link;
    end = longer.problem->append(end, problem.move(node));
    const auto written = write_link(longer);
    if (!written || written->size() > longest_problem_link) break;
    link = std::move(longer);
  }
  return link;
}

Result<Link> read_link(std::string_view fragment) {
  if (fragment.size() > longest_link) return link_too_long();
  return fields_of_link(fragment).and_then(
      [](LinkFields fields) { return LinkReader(std::move(fields)).read(); });
}

Result<std::string> write_link(const Link& link) {
  std::string fragment = fmt::format("v={}", link_version);
  const auto add = [&](std::string_view name, std::string_view value) {
    fragment += fmt::format("&{}={}", name, percent_encoded(value));
  };
  if (link.game) add("game", facts(*link.game).id);
  if (link.line && !link.record &&
      (link.line->plies() == 0 || link.line->first(0) != History(link.line->game())))
    add("fen", link.line->start().fen());
  if (link.line && link.line->plies() > 0) add("moves", link.line->written());
  if (link.hop) add("hop", std::to_string(*link.hop));
  if (link.record) {
    const std::string written = write_game(*link.record);
    add("size", std::to_string(written.size()));
    add("record", written);
  }
  if (link.problem) {
    const History answer = link.problem->history(link.problem->end_of_line());
    const std::string fen = answer.start().fen();
    if (!link.game && game_of_fen(fen) != answer.game()) add("game", facts(answer.game()).id);
    add("solve", result_of_problem(*link.problem).name);
    add("fen", fen);
    if (answer.plies() > 0) add("answer", answer.written());
  }
  if (link.lessons) {
    add("size", std::to_string(link.lessons->size()));
    add("lessons", *link.lessons);
  }
  if (link.task) {
    add("course", link.task->course);
    add("lesson", link.task->lesson);
    add("task", std::to_string(link.task->number));
  }
  if (link.puzzle) add("puzzle", *link.puzzle);
  if (link.has_book_discs) add("discs", "book");
  // It ends in a plain word, since chat programs leave a last stop or bracket out of a link.
  if (link.mode) add("mode", mode_name(*link.mode));
  if (fragment.size() > longest_link) return link_too_long();
  return fragment;
}

}  // namespace hopscope::app
