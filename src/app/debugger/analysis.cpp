#include "app/debugger/analysis.hpp"

#include <algorithm>
#include <utility>

#include "ai/outside/second_opinion.hpp"
#include "app/board/move_scene.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

constexpr std::uint64_t nodes_for_every_move = 150'000;

// `best` leads, and another line with its move is left over from an earlier depth.
ai::SearchResult reported_result(const ai::UciReport& report, const ai::ScoredLine& best, int most_lines) {
  ai::SearchResult result{.move = best.moves.front(),
                          .score = best.score,
                          .depth = report.depth.value_or(0),
                          .nodes = report.nodes.value_or(0),
                          .pv = best.moves,
                          .lines = {best}};
  for (const auto& [number, line] : report.lines) {
    const auto has_its_move = [move = line.moves.front()](const ai::ScoredLine& other) {
      return other.moves.front() == move;
    };
    if (number > 1 && number <= most_lines && std::ranges::none_of(result.lines, has_its_move))
      result.lines.push_back(line);
  }
  return result;
}

}  // namespace

void Analysis::update(bool allowed) {
  const std::uint64_t wanted = on_ && allowed && !is_proved() ? board_.cursor().described_revision() : 0;
  const int lines = preferences_.get(lines_shown);
  if (wanted != revision_ || lines != lines_ || analyst_ != engines_.analyst()) {
    analyst_ = engines_.analyst();
    revision_ = wanted;
    lines_ = lines;
    nodes_ = preferences_.get(most_nodes);
    findings_.reset();
    job_ = {};
    if (wanted != 0) analyst_ ? consult() : start();
  }
  if (auto findings = job_.take()) findings_ = std::move(findings);
}

bool Analysis::is_proved() const {
  return !engines_.analyst() && proofs_.state() == EndingTables::State::Solved;
}

bool Analysis::can_go_deeper() const {
  return own_result() != nullptr && !is_working() && findings_->ran_out_of_nodes &&
         std::cmp_less(nodes_, most_nodes.highest);
}

void Analysis::go_deeper() {
  constexpr std::uint64_t growth = 4;
  if (!can_go_deeper()) return;
  nodes_ = std::min<std::uint64_t>(growth * nodes_, most_nodes.highest);
  start();
}

// A short search scores every move. A long one then takes over the best few, once it has seen further.
void Analysis::start() {
  const History& history = board_.cursor().described();
  const ai::endings::Reach& reach = ai::endings::reach_of[history.game()];
  job_ = {workers_, [history, reach, tables = proofs_.tables().tables(), nodes = nodes_, lines = lines_,
                     earlier = findings_](auto& control) {
            // The search solves the quick endings that it comes to, and probes larger ones that are at hand.
            const auto endings = known_endings(tables, reach.when_met,
                                               {.solves_up_to = reach.at_once, .stop = control.stop_token()});
            Findings findings = earlier.value_or(Findings{});
            if (!earlier) {
              findings.best = ai::search(
                  history,
                  {.nodes = std::min(nodes_for_every_move, nodes), .lines = INT32_MAX, .endings = endings},
                  control.stop_token());
              findings.every_move = findings.best.lines;
              findings.best.lines.resize(std::min<std::size_t>(lines, findings.best.lines.size()));
              control.report(findings);
            }
            const auto take_over = [&](const ai::SearchResult& so_far) {
              if (so_far.depth <= findings.best.depth) return;
              findings.best = so_far;
              control.report(findings);
            };
            findings.ran_out_of_nodes =
                ai::search(history, {.nodes = nodes, .lines = lines, .endings = endings},
                           control.stop_token(), take_over)
                    .interrupted;
            return findings;
          }};
}

void Analysis::consult() {
  const History& history = board_.cursor().described();
  if (history.outcome() || movable_pieces(history.position()) == 0) {
    findings_ = {.complaint = "There is no move to analyse."};
    return;
  }
  ai::SearchSettings limits = analyst_->budget.settings(history.game());
  limits.lines = lines_;
  job_ = {workers_,
          [link = engines_.link(Engines::Role::Analysis, analyst_->command), history, limits,
           notation = preferences_.notation(history.game())](auto& control) -> Findings {
            const auto pass_on = [&](const ai::UciReport& report) {
              if (report.lines.contains(1))
                control.report({.best = reported_result(report, report.lines.at(1), limits.lines)});
            };
            const auto reply =
                link.engine().choose(history, limits, control.stop_token(), {.on_report = pass_on});
            const auto best = reply.and_then(
                [&](const auto& its) { return ai::chosen_line(history.position(), its, notation); });
            if (!best) return {.complaint = best.error().within(link.profile().name).message()};
            return {.best = reported_result(reply->report, *best, limits.lines)};
          }};
}

const ai::SearchResult* Analysis::result() const {
  return findings_ && findings_->complaint.empty() && revision_ == board_.cursor().described_revision()
             ? &findings_->best
             : nullptr;
}

const ai::ScoredLine* Analysis::line_of(const Effect& move) const {
  if (own_result() == nullptr) return nullptr;
  const Position& position = board_.cursor().described().position();
  for (const auto* lines : {&findings_->best.lines, &findings_->every_move}) {
    const auto line = std::ranges::find_if(*lines, [&](const ai::ScoredLine& each) {
      return each.moves.front().from == move.from && position.effect_of(each.moves.front()) == move;
    });
    if (line != lines->end()) return &*line;
  }
  return nullptr;
}

// The best move's arrow is the boldest.
void Analysis::decorate(Scene& scene) const {
  constexpr float lesser_strength = 0.45F;
  const Position& position = board_.cursor().described().position();
  const LineLocation& shown = board_.cursor().shown();
  const bool at_rest = !board_.is_animating() && shown.is_played_in_full();
  if (!at_rest || shown.after().key() != position.key()) return;
  std::vector<Move> moves;
  if (result() != nullptr) {
    for (const ai::ScoredLine& line : result()->lines) moves.push_back(line.moves.front());
  } else if (on_ && is_proved() && proofs_.solution() != nullptr) {
    moves = proofs_.solution()->keeping_moves();
    moves.resize(std::min<std::size_t>(moves.size(), lines_));
  }
  for (const Move& move : moves)
    add_arcs(scene, Arc::Kind::Advice, position, move, &move == moves.data() ? 1 : lesser_strength);
}

}  // namespace hopscope::app
