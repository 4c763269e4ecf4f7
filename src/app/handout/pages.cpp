#include "app/handout/pages.hpp"

#include <set>

#include <fmt/core.h>

#include "app/board/move_scene.hpp"
#include "app/diagram/book_pieces.hpp"
#include "app/handout/marked_moves.hpp"
#include "app/handout/move_text.hpp"
#include "app/handout/qr_code.hpp"
#include "app/learn/game_tasks.hpp"
#include "embedded/handout_css.hpp"
#include "rules/basics/markup.hpp"
#include "rules/records/drawings.hpp"
#include "rules/records/side_names.hpp"

namespace hopscope::app {
namespace {

// Nothing for an empty text.
std::string paragraph_of(std::string_view kind, std::string_view words) {
  return words.empty() ? "" : fmt::format(R"(<p class="{}" dir="auto">{}</p>)", kind, xml_escaped(words));
}

// A disc in the mover's colour, as the diagram has it.
std::string mover_sign(const Position& position) {
  return fmt::format(R"(<i class="{}"></i>)",
                     is_printed_solid(position.game(), position.side_to_move()) ? "solid" : "hollow");
}

std::string heading_of(std::string_view title) {
  return fmt::format("<h1 dir=\"auto\">{}</h1>\n", xml_escaped(title));
}

// It carries none of the answer, which anyone could read in the address.
Link link_to_solve(const Problem& problem) {
  if (problem.puzzle) return {.mode = ModeId::Learn, .puzzle = problem.puzzle, .has_book_discs = true};
  Record unanswered(problem.position());
  unanswered.set_tag("Result", problem.solution.tag("Result"));
  return problem_link(unanswered);
}

}  // namespace

std::string HandoutPages::board(const Position& position, Side near_side, const Drawings& drawings) {
  Scene scene{.game = position.game(), .near_side = near_side};
  add_pieces(scene, position.placement());
  add_drawings(scene, drawings);
  return svg_.picture(book_diagram(scene), position.fen());
}

std::string HandoutPages::code(const Position& position, const Link& link) {
  if (style_.site.empty() || position.outcome()) return {};
  const std::string address = style_.site + '#' + write_link(link).value();
  const std::optional<std::string> picture = qr_code_svg(address);
  codes_left_out_ += picture ? 0 : 1;
  if (!picture) return {};
  return fmt::format(R"(<a class="code" href="{}">{}Scan to play</a>)", xml_escaped(address), *picture);
}

void HandoutPages::add_problem(const Problem& problem) {
  if (problems_ % style_.per_page == 0) {
    sheets_ += problems_ > 0 ? "</div></section>\n" : "";
    sheets_ += R"(<section class="sheet">)" + heading_of(style_.title) + "<div>\n";
  }
  const Position& position = problem.position();
  sheets_ += fmt::format(
      "<figure>{}{}<figcaption><h2>{}. {} {}</h2>{}{}</figcaption></figure>\n",
      board(position, position.side_to_move(), style_.shows_hints ? problem.drawings : Drawings()),
      code(position, link_to_solve(problem)), ++problems_, mover_sign(position), xml_escaped(problem.task),
      paragraph_of("remark", problem.remark), paragraph_of("source", problem.source));
  add_solution(problem);
}

void HandoutPages::add_solution(const Problem& problem) {
  const Record& line = problem.solution;
  const auto figure_after = [&](NodeId node) -> std::string {
    const Drawings drawn = node != Record::root ? drawings_of(line.game(), line.annotation(node))
                           : style_.shows_hints ? Drawings()
                                                : problem.drawings;
    if (drawn.empty()) return {};
    return "<figure>" + board(line.position(node), line.start().side_to_move(), drawn) + "</figure>";
  };
  solutions_ += fmt::format("<div class=\"moves\"><h2>{}. {}</h2>{}{}{}</div>\n", problems_,
                            xml_escaped(problem.task), paragraph_of("source", problem.source),
                            move_text_html(line, style_.notation_for(line.game()), figure_after),
                            paragraph_of("afterword", problem.afterword));
}

std::string HandoutPages::figure_in_game(const Record& record, NodeId node, const Wording& wording) {
  const Position& position = record.position(node);
  const std::optional<Outcome> outcome = position.outcome();
  const std::string state =
      outcome ? wording.verdict(*outcome)
              : fmt::format("{} {} to move", mover_sign(position), wording.side(position.side_to_move()));
  const std::string after =
      node == Record::root ? "" : "After " + numbered_move(record, node, style_.notation_for(record.game()));
  return fmt::format(
      "<figure>{}{}<figcaption><h2>{}</h2>{}</figcaption></figure>\n",
      board(position, Side::First, drawings_of(record.game(), record.annotation(node))),
      code(position, {.mode = ModeId::Play, .game = position.game(), .line = History(position)}), state,
      paragraph_of("remark", after));
}

void HandoutPages::add_game(const Record& record, const Caption& caption) {
  const std::vector<NodeId> marked = diagram_places(record);
  std::set<NodeId> places(marked.begin(), marked.end());
  if (places.empty()) places.insert(record.end_of_line());
  if (is_set_up(record)) places.insert(Record::root);
  const Wording wording = wording_of(record);
  const auto figure_after = [&](NodeId node) {
    return places.contains(node) ? figure_in_game(record, node, wording) : std::string();
  };
  ++games_;
  const std::string_view result = short_result(record.tag("Result"));
  const std::string heading = result.empty() ? caption.title : fmt::format("{}, {}", caption.title, result);
  articles_ += fmt::format("<article class=\"moves\"><h2 dir=\"auto\">{}</h2>{}{}</article>\n",
                           xml_escaped(heading), paragraph_of("source", caption.occasion),
                           move_text_html(record, style_.notation_for(record.game()), figure_after));
}

std::string HandoutPages::document() const {
  std::string html =
      fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=800">
<title>{}</title>
<style>
{}</style>
</head>
<body class="of-{}">
)",
                  xml_escaped(style_.title), embedded::handout_css().front().bytes, style_.per_page);
  html += svg_.definitions();
  if (problems_ > 0) html.append(sheets_).append("</div></section>\n");
  const auto add_columns = [&](std::string_view kind, const std::string& title, const std::string& content) {
    if (content.empty()) return;
    html += fmt::format("<section class=\"{}\">{}<div>\n", kind, heading_of(title));
    html.append(content).append("</div></section>\n");
  };
  add_columns("games", style_.title, articles_);
  add_columns("solutions", "Solutions: " + style_.title, solutions_);
  html += "</body>\n</html>\n";
  return html;
}

}  // namespace hopscope::app
