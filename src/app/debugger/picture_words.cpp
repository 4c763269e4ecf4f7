#include "app/debugger/picture_words.hpp"

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

// An evaluation or a result is what it is, wherever the window lies.
ai::Bound bound_shown(const ai::TraceNode& node) {
  using enum ai::NodeEnd;
  const bool rests_on_window =
      node.size > 1 || node.end == TableHit || node.end == StandPat || node.end == ReverseFutility;
  return rests_on_window ? node.bound() : ai::Bound::Exact;
}

std::string moves_pruned(int count) {
  return count == 1 ? "1 move is pruned" : fmt::format("{} moves are pruned", count);
}

}  // namespace

std::string_view PictureWords::side(int level) const {
  const Side first = picture_.trace().history().position().side_to_move();
  return wording_.side(picture_.is_max(level) ? first : opponent(first));
}

std::string PictureWords::key() const {
  const int max = picture_.is_max(0) ? 0 : 1;
  if (view_ == ScoreView::Negamax)
    return fmt::format("▲ {} · ▼ {} · values for the side to move", side(max), side(max + 1));
  return fmt::format("▲ {0} maximises · ▼ {1} minimises · values for {0}", side(max), side(max + 1));
}

std::string PictureWords::tally(int step) const {
  const PictureTally& tally = picture_.step(step).tally;
  return fmt::format("{} visited · {}{} pruned{}", text::grouped(tally.visited),
                     picture_.has_counted_all_pruned() ? "" : "≥ ", text::grouped(tally.pruned),
                     picture_.is_whole() ? "" : " in " + text::counted(picture_.plies(), "ply", "plies"));
}

std::string PictureWords::value(int place, int step) const {
  const ai::TraceNode& node = *picture_.node(place).visit;
  if (step < picture_.node(place).returned) {
    const auto best = picture_.progress(place, step).best;
    return best ? score(place, *best) : "";
  }
  if (!node.score()) return "";
  const ai::Bound bound = bound_shown(node);
  return (is_negated(place) ? ai::score_text(-*node.score(), for_opponent(bound))
                            : ai::score_text(*node.score(), bound)) +
         (node.incomplete ? "*" : "");
}

std::array<std::string, 2> PictureWords::window(int place, int step) const {
  const ai::ScoreWindow own = picture_.progress(place, step).window;
  const ai::ScoreWindow shown = is_negated(place) ? own.for_opponent() : own;
  return {"α " + ai::score_text(shown.alpha), "β " + ai::score_text(shown.beta)};
}

std::string PictureWords::sentence(int step) const {
  const int place = picture_.step(step).place;
  return picture_.step(step).returning ? account(place) : entry(place);
}

std::string PictureWords::account(int place) const {
  const PictureNode& node = picture_.node(place);
  if (node.is_pruned()) {
    return fmt::format("{} {} never searched. {}", node.title, node.is_bundle() ? "moves were" : "was",
                       account(node.parent));
  }
  if (!node.visit->score() || node.visit->refused)
    return fmt::format("{} has no value. {}", name(place), ai::node_story(picture_.trace(), *node.visit));
  return is_cutoff(*node.visit) && picture_.has_children(place) ? cutoff(place) : result(place) + rise(place);
}

std::string PictureWords::name(int place) const {
  return picture_.node(place).visit->is_root() ? "The root" : picture_.node(place).title;
}

std::string PictureWords::entry(int place) const {
  const PictureNode& node = picture_.node(place);
  std::string words = node.visit->is_root()
                          ? fmt::format("{} is to move, and looks {} ahead.", side_at(place),
                                        text::counted(node.visit->depth, "ply", "plies"))
                          : fmt::format("{} tries {}{}.", side(node.level + 1), node.title,
                                        node.visit->again ? " again" : "");
  if (node.visit->is_root() && node.visit->depth <= 0) words = fmt::format("{} is to move.", side_at(place));
  if (!picture_.trace().has_windows()) return words;
  const ai::ScoreWindow own = node.visit->window();
  const ai::ScoreWindow shown = is_negated(place) ? own.for_opponent() : own;
  const bool is_swapped = view_ == ScoreView::Negamax && place > 0 &&
                          picture_.progress(node.parent, node.entered - 1).window.for_opponent() == own;
  return fmt::format("{} {} α = {} and β = {}{}.", words,
                     node.visit->is_root() ? "It starts with" : "The search goes down with",
                     ai::score_text(shown.alpha), ai::score_text(shown.beta),
                     is_swapped ? ": the window above, negated and swapped" : "");
}

std::string PictureWords::result(int place) const {
  const PictureNode& node = picture_.node(place);
  const ai::TraceNode& visit = *node.visit;
  const std::string valued =
      fmt::format("{} returns {} for {}", name(place), value(place, node.returned), scored_side(place));
  if (picture_.is_folded(place))
    return fmt::format("{}, from {} not drawn.", valued,
                       text::counted(static_cast<long long>(visit.size - 1), "node"));
  const NodeProgress progress = picture_.progress(place, node.returned);
  const std::string pruned =
      node.pruned > 0 ? fmt::format(" ({}: {})", moves_pruned(node.pruned), ai::facts(visit.end).id) : "";
  if (progress.best_child >= 0 && progress.best == visit.score()) {
    return fmt::format("{}: {} of {}'s moves, {}{}.", valued,
                       is_negated(place) ? "the lowest" : "the highest", side_at(place),
                       picture_.node(progress.best_child).title, pruned);
  }
  if (visit.size > 1 || visit.end == ai::NodeEnd::Unknown) return valued + pruned + ".";
  if (visit.end == ai::NodeEnd::Horizon) return valued + ", the evaluation at the horizon.";
  return fmt::format("{} ({}).", valued, ai::facts(visit.end).label);
}

std::string PictureWords::cutoff(int place) const {
  const PictureNode& node = picture_.node(place);
  const NodeProgress progress = picture_.progress(place, node.returned);
  const std::string opening = node.visit->is_root() ? "Cutoff at the root" : "Cutoff after " + node.title;
  const std::string outcome = node.pruned > 0 ? moves_pruned(node.pruned) : "no move was left to prune";
  if (!picture_.trace().has_windows() || progress.best_child < 0)
    return fmt::format("{}, as the trace has it: {}.", opening, outcome);

  const std::string gets =
      fmt::format("{}: {}'s {} gives {} for {}", opening, side_at(place),
                  picture_.node(progress.best_child).title, score(place, *progress.best), scored_side(place));
  const std::string limit = fmt::format("{} {} = {}", is_negated(place) ? "≤" : "≥",
                                        is_negated(place) ? "α" : "β", score(place, node.visit->beta));
  if (*progress.best < node.visit->beta)
    return fmt::format("{}, which is not {}. Yet the search stops, and {}.", gets, limit, outcome);
  return fmt::format("{}, which is {}. {} {}.", gets, limit, alternative(place), text::capitalised(outcome));
}

// Where the limit that caused a cutoff comes from. A null or an aspiration window has no move behind it.
std::string PictureWords::alternative(int place) const {
  const PictureNode& node = picture_.node(place);
  for (int above = node.parent; above >= 0; above = picture_.node(above).parent) {
    if ((node.level - picture_.node(above).level) % 2 == 0) continue;
    const NodeProgress progress = picture_.progress(above, node.entered - 1);
    if (progress.best_child < 0 || progress.best != -node.visit->beta ||
        *progress.best <= picture_.node(above).visit->alpha)
      continue;
    return fmt::format("{} already has that much with {}{}, so has no need to come here.", side_at(above),
                       picture_.node(progress.best_child).title, above == node.parent ? "" : " higher up");
  }
  return "That is all that the search above needs to know.";
}

// What a node's value does to its parent.
std::string PictureWords::rise(int place) const {
  const PictureNode& node = picture_.node(place);
  if (node.parent < 0) return "";
  const NodeProgress before = picture_.progress(node.parent, node.entered - 1);
  const NodeProgress after = picture_.progress(node.parent, node.returned);
  const std::string negated = view_ == ScoreView::Negamax
                                  ? fmt::format("Negated, that is {}", ai::score_text(-*node.visit->score()))
                                  : "";
  const std::string lead = negated.empty() ? " That is" : " " + negated + ":";
  if (after.best_child != place) {
    const bool is_no_better = before.best && -*node.visit->score() <= *before.best;
    return is_no_better ? fmt::format("{} no better for {} than {}.", lead, side_at(node.parent),
                                      score(node.parent, *before.best))
                        : " The move will be searched again.";
  }
  const bool narrows = picture_.trace().has_windows() && after.window.alpha > before.window.alpha;
  return fmt::format("{} {}'s best so far{}.", lead, side_at(node.parent),
                     narrows ? fmt::format(", so {} to {}", is_negated(node.parent) ? "β falls" : "α rises",
                                           score(node.parent, after.window.alpha))
                             : "");
}

}  // namespace hopscope::app
