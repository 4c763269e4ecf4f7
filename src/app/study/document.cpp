#include "app/study/document.hpp"

#include <utility>

#include "rules/records/side_names.hpp"

namespace hopscope::app {
namespace {

// Each undo step holds a copy of its game, so the steps are bounded by the moves in them.
constexpr int undoable_moves = 1'000'000;
constexpr int most_undo_steps = 2000;

}  // namespace

Document::Document(Record record)
    : Document(Games{.edited = {{0, std::make_shared<const Record>(std::move(record))}}}) {
  go_to(record_->end_of_line());
}

Document::Document(Games games, std::optional<Origin> origin) : saved_(games), origin_(std::move(origin)) {
  show({std::move(games)});
}

bool Document::holds(const History& line) const {
  if (History(line.start()) != History(record_->start())) return false;
  std::optional<NodeId> node = Record::root;
  for (int ply = 0; ply < line.plies() && node; ++ply) node = record_->child_with(*node, line.move(ply));
  return node.has_value();
}

void Document::show_game(std::size_t game) {
  if (game != now_.game) show({now_.games, game});
}

void Document::go_to(NodeId node) {
  now_.node = node;
  history_ = record_->history(node);
  run_.clear();
}

void Document::change_game(Record changed, NodeId node, const std::string& run) {
  State next{now_.games, now_.game, node};
  next.games.edited[now_.game] = std::make_shared<const Record>(std::move(changed));
  commit(std::move(next), run);
}

void Document::add_game(Record record) {
  State next{now_.games, now_.games.size(), record.end_of_line()};
  next.games.edited[next.game] = std::make_shared<const Record>(std::move(record));
  commit(std::move(next), {});
}

std::string Document::name() const { return origin_ ? file_name(origin_->path) : "Untitled"; }

void Document::mark_saved(Games saved, Origin origin) {
  saved_ = std::move(saved);
  origin_ = std::move(origin);
  run_.clear();
}

void Document::commit(State next, const std::string& run) {
  if (run.empty() || run != run_) undone_by_.push_back({.to = now_});
  undone_by_.back().from = next;
  redone_by_.clear();
  show(std::move(next));
  run_ = run;
  if (std::ssize(undone_by_) > std::min(most_undo_steps, undoable_moves / (record_->size() + 1)))
    undone_by_.erase(undone_by_.begin());
}

void Document::step(std::vector<Step>& source, std::vector<Step>& sink) {
  if (source.empty()) return;
  show(source.back().to);
  sink.push_back({std::move(source.back().to), std::move(source.back().from)});
  source.pop_back();
}

void Document::show(State state) {
  // An empty game is about to be replaced by whatever is pasted into it.
  const bool is_another = !record_ || state.game != now_.game || *record_ == Record(record_->start());
  now_ = std::move(state);
  if (const auto edited = now_.games.edited.find(now_.game); edited != now_.games.edited.end()) {
    reading_.reset();
    record_ = edited->second;
  } else {
    reading_ = std::make_shared<const Reading>(now_.games.read->open(now_.game));
    record_ = {reading_, &reading_->record};
  }
  if (is_another) colours_ = colours_of(*record_);
  go_to(now_.node);
}

}  // namespace hopscope::app
