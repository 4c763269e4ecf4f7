#include "ai/coach/review.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::ai {
namespace {

// A note is known by its scores. Its other words depend on the notation and on the endings that are solved,
// and it may since have been wrapped, reworded, or joined to a person's own comment.
bool is_review_note(const Comment& comment) {
  const std::vector<std::string_view> words = text::words(comment.text);
  const auto scores = std::ranges::adjacent_find(words, [](std::string_view side, std::string_view next) {
    return side.ends_with("'s") && next == "score:";
  });
  const auto before = std::find(scores, words.end(), "before,");
  return std::find(before, words.end(), "after.") != words.end();
}

// $1 to $6 are the marks, written as glyphs.
bool is_marked(const Annotation& annotation) {
  return !annotation.mark.empty() ||
         std::ranges::any_of(annotation.glyphs, [](int glyph) { return glyph >= 1 && glyph <= 6; });
}

// A line may only branch off the one that is reviewed. Where it would run on past the end, it would become
// the game.
void add_variation(Record& record, NodeId from, std::span<const Move> line, NodeId last_played) {
  if (record.size() + std::ssize(line) > limits::plies) return;
  for (const Move& move : line) {
    if (from == last_played) return;
    from = record.follow(from, std::span(&move, 1));
  }
}

void annotate_move(Record& record, NodeId node, NodeId last_played, const Judgement& judgement,
                   const Explainer& explainer) {
  if (std::ranges::any_of(record.annotation(node).after, is_review_note)) return;
  const NodeId before = record.parent(node);
  const Explanation fault = explainer.played(judgement);
  const Explanation remedy = explainer.better(judgement);
  if (fault.is_concrete) add_variation(record, before, fault.line, last_played);
  add_variation(record, before, remedy.line, last_played);

  const std::string grade = text::capitalised(std::string(grade_name(judgement.grade)));
  std::string comment = fmt::format("{}. {}", grade, fault.text);
  if (fault.is_concrete && fault.line.size() > 1)
    comment += fmt::format(" The line is {}.", write_line(judgement.position, fault.line, Notation::Casual));
  Annotation& annotation = record.annotation(node);
  if (!is_marked(annotation)) annotation.mark = grade_mark(judgement.grade);
  comment += fmt::format(" {} {}", explainer.scores(judgement), remedy.text);
  if (fault.incomplete || remedy.incomplete) comment.append(" ").append(incomplete_note);
  annotation.after.push_back({std::move(comment)});
}

// The game up to a ply, from as late as the draw rules allow, so that a move costs the same in a game of any
// length. No position comes back after a move that is not quiet, and past the limit it is a draw anyway.
History recent_history(const History& game, int ply) {
  const int length =
      std::min({ply, game.position(ply).quiet_plies(), facts(game.game()).quiet_plies_to_draw});
  History recent(game.position(ply - length));
  for (const Move& move : game.moves().subspan(ply - length, length)) recent.play(move);
  return recent;
}

}  // namespace

Judgement judge_ply(const History& game, int ply, const SearchBudget& budget) {
  return judge(recent_history(game, ply), game.move(ply), budget);
}

int first_players_score(const Judgement& judgement) {
  return forward(judgement.position.side_to_move()) * judgement.score_after();
}

void annotate(Record& record, std::span<const Judgement> judgements, const Explainer& explainer) {
  annotate(record, record.end_of_line(), judgements, explainer);
}

void annotate(Record& record, NodeId last, std::span<const Judgement> judgements,
              const Explainer& explainer) {
  const std::vector<NodeId> line = record.path_to(last);
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (!judgements[ply].does_as_well()) annotate_move(record, line[ply], last, judgements[ply], explainer);
  }
}

}  // namespace hopscope::ai
