#include "app/study/study.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/study/annotations.hpp"
#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/drawings.hpp"
#include "rules/records/limits.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::app {

Study::Study(Cursor& cursor, Clock& clock, const Preferences& preferences, Workers& workers, Files& files,
             Storage& storage, Notices& notices, WatchedKind watched_kind)
    : cursor_(cursor),
      preferences_(preferences),
      notices_(notices),
      watched_kind_(std::move(watched_kind)),
      document_(Record(Position::start(cursor.root().game()))),
      filing_(clock, workers, files, storage, notices, document_),
      list_(workers) {}

// In a collection, each problem is seen from the seat of the side that has to solve it.
Side Study::near_side() const {
  return document_.games().read->size() > 1 ? record().start().side_to_move() : Side::First;
}

void Study::enter(Game game) {
  if (game_is_blank() && !has_room_for_a_game() && !editor_ && filing_.is_safe() && game != record().game())
    choose_game(game);
}

void Study::choose_game(Game game) {
  if (editor_) {
    editor_.emplace(Position::start(game));
  } else if (game_is_blank() && has_room_for_a_game()) {
    document_.change_game(Record(Position::start(game)), Record::root);
  } else {
    open(History(game));
  }
}

void Study::play(const Move& legal_move) {
  if (!allows_trials_ || (!trial_ && record().child_with(document_.node(), legal_move)))
    return follow(document_.node(), {&legal_move, 1});
  if (!trial_) trial_ = {document_.history(), document_.history()};
  trial_->line.play(legal_move);
}

void Study::allow_trials(bool allowed) {
  allows_trials_ = allowed;
  trial_.reset();
}

Drawings Study::drawings() const {
  return editor_ || trial_ ? Drawings{} : drawings_of(record().game(), record().annotation(document_.node()));
}

bool Study::keep_drawings(const Drawings& drawings) {
  if (trial_) return false;
  edit([&, node = document_.node()](Record& record) {
    set_drawings(record.game(), record.annotation(node), drawings);
    return node;
  });
  return may_move();
}

void Study::update() {
  if (auto opened = filing_.take_opened()) replace_document(std::move(*opened));
  filing_.update();
  // An undo or another game has taken away the position that the trial began in.
  if (trial_ && (editor_ || trial_->from != document_.history())) trial_.reset();
  list_.update(document_.games());
}

void Study::decorate(Scene& scene) const {
  if (!cursor_.shows_root()) return;
  if (editor_) return editor_->decorate(scene, watched_kind_());
  if (!document_.has_position())
    scene = {.game = scene.game, .colours = scene.colours, .near_side = scene.near_side};
}

bool Study::click(Square square) {
  if (!editor_) return false;
  cursor_.clear_selection();
  editor_->press(square);
  return true;
}

void Study::drag(Point point) {
  if (editor_) editor_->drag(point);
}

void Study::release(std::optional<Square> square) {
  if (editor_) editor_->release(square);
}

void Study::open(Record record) { replace_document(Document(std::move(record))); }

void Study::open_unsaved(Record record) {
  Document document(std::move(record));
  document.mark_unsaved();
  replace_document(std::move(document));
}

void Study::add_game(Record game) {
  editor_.reset();
  document_.add_game(std::move(game));
  list_.query = {};
}

void Study::paste(const std::string& text) {
  const auto more = History::read(history().position(), typography::plain(text));
  const bool starts_a_game = text::trimmed(text).starts_with("1.") && history().position().move_number() > 1;
  if (more && more->plies() > 0 && may_move() && !starts_a_game)
    return follow(document_.node(), more->moves());

  auto read = Collection::read(text, history().game());
  if (!read)
    return notices_.report(
        fmt::format("There is nothing to paste from the clipboard: {}.", read.error().message()));

  Reading first = read->open(0);
  const bool is_one_game = read->size() == 1;
  if (is_one_game && first.fault && first.record.size() == 0)
    return notices_.report("Nothing was pasted. At " + first.fault->message());
  if (is_one_game && editor_ && first.record.size() == 0) {
    editor_.emplace(first.record.start());
  } else if (is_one_game && !first.fault && game_is_blank() && has_room_for_a_game()) {
    editor_.reset();
    document_.change_game(std::move(first.record), Record::root);
  } else {
    Document pasted(Games{std::make_shared<const Collection>(std::move(*read))});
    if (is_one_game) pasted.go_to(pasted.record().end_of_line());
    // A bare FEN is a position to look at, and not a game to lose.
    if (!Position::from_fen(pasted.record().game(), text::trimmed(text))) pasted.mark_unsaved();
    replace_document(std::move(pasted));
  }
}

std::string Study::moves_text() const {
  return write_line(history().start(), history().moves(), preferences_.notation(history().game()));
}

void Study::show_game(std::size_t game) {
  editor_.reset();
  trial_.reset();
  document_.show_game(game);
}

void Study::go_to(NodeId node) {
  cursor_.clear_selection();
  trial_.reset();
  document_.go_to(node);
}

void Study::go_back() {
  if (!trial_) return go_to(record().parent(document_.node()));
  trial_->line.undo();
  if (plies_on_trial() == 0) trial_.reset();
}

void Study::go_forward() {
  if (const auto next = record().children(document_.node()); !next.empty()) go_to(next.front());
}

void Study::go_sideways(int steps) {
  if (document_.node() == Record::root) return;
  const std::span<const NodeId> siblings = record().children(record().parent(document_.node()));
  const std::ptrdiff_t place = std::ranges::find(siblings, document_.node()) - siblings.begin() + steps;
  if (place >= 0 && place < std::ssize(siblings)) go_to(siblings[place]);
}

bool Study::can_keep(const History& line) const {
  return may_move() && document_.holds(line.first(0)) && !document_.holds(line);
}

std::optional<History> Study::editable_line(bool main_line) const {
  if (!may_move()) return std::nullopt;
  return record().history(record().end_of_line(main_line ? Record::root : document_.node()));
}

void Study::promote_variation() {
  if (!is_in_variation()) return;
  edit([node = document_.node()](Record& record) {
    record.promote(record.variation_start(node).value());
    return node;
  });
}

void Study::make_main_line() {
  if (!is_in_variation()) return;
  edit([node = document_.node()](Record& record) {
    for (const NodeId step : record.path_to(node)) record.promote(step);
    return node;
  });
}

void Study::delete_variation() { remove(record().variation_start(document_.node()).value_or(Record::root)); }

void Study::delete_move() { trial_ ? go_back() : remove(document_.node()); }

void Study::toggle_mark(const std::string& mark) {
  if (document_.node() == Record::root) return;
  edit([&, node = document_.node()](Record& record) {
    Annotation& annotation = record.annotation(node);
    set_mark(annotation, mark_of(annotation) == mark ? "" : mark);
    return node;
  });
}

void Study::set_comment(std::vector<Comment> Annotation::* where, const std::string& text) {
  if (comment_text(record().game(), record().annotation(document_.node()).*where) == text::trimmed(text))
    return;
  const auto change = [&, node = document_.node()](Record& record) {
    // The field shows the words alone, so the drawings are carried over, with any that were typed in it.
    Annotation& annotation = record.annotation(node);
    const Comment drawn{write_drawings(record.game(), drawings())};
    set_comment_text(annotation.*where, text);
    if (!drawn.text.empty()) annotation.before.insert(annotation.before.begin(), drawn);
    set_drawings(record.game(), annotation, drawings_of(record.game(), annotation));
    return node;
  };
  edit(change, where == &Annotation::after ? "comment after" : "comment before");
}

void Study::set_tag(const std::string& name, const std::string& value) {
  const auto change = [&](Record& record) {
    record.set_tag(name, storable(value));
    return document_.node();
  };
  edit(change, "tag " + name);
}

void Study::annotate(const std::function<void(Record&)>& add) {
  Record annotated = record();
  add(annotated);
  // An edit that changes nothing would still be a step to undo.
  if (annotated == record()) return;
  edit([&](Record& record) {
    record = std::move(annotated);
    return document_.node();
  });
}

void Study::finish_setting_up() {
  if (!editor_ || editor_->fault()) return;
  Record made(editor_->history());
  if (!game_is_blank() || !has_room_for_a_game()) return open_unsaved(std::move(made));
  editor_.reset();
  document_.change_game(std::move(made), Record::root);
}

bool Study::can_add_set_up() const {
  return editor_ && !game_is_blank() && file_extension(editor_->game()) == file_extension(record().game());
}

void Study::add_set_up() {
  if (!can_add_set_up() || editor_->fault()) return;
  add_game(Record(editor_->history()));
  notices_.tell(
      fmt::format("The position is game {} of this study.", text::grouped(document_.games().size())));
}

bool Study::game_is_blank() const {
  return document_.has_position() && record() == Record(Position::start(record().game()));
}

bool Study::has_room_for_a_game() const { return document_.origin() || document_.games().size() > 1; }

void Study::replace_document(Document document) {
  filing_.once_safe([this, document = std::move(document)]() mutable {
    editor_.reset();
    document_ = std::move(document);
  });
}

void Study::follow(NodeId from, std::span<const Move> moves) {
  for (; !moves.empty() && record().child_with(from, moves.front()); moves = moves.subspan(1)) {
    from = record().child_with(from, moves.front()).value();
  }
  if (moves.empty()) return go_to(from);
  edit([&](Record& record) { return record.follow(from, moves); });
}

void Study::edit(const std::function<NodeId(Record&)>& change, const std::string& run) {
  if (!may_move()) return;
  trial_.reset();
  Record changed = record();
  const NodeId node = change(changed);
  if (changed.size() > limits::plies || changed.nesting() > limits::nesting) {
    return notices_.report(fmt::format("A game holds at most {} plies, in variations nested {} deep.",
                                       text::grouped(limits::plies), limits::nesting));
  }
  document_.change_game(std::move(changed), node, run);
}

void Study::remove(NodeId node) {
  if (node == Record::root) return;
  edit([node](Record& record) {
    record.remove(node);
    return record.parent(node);
  });
}

}  // namespace hopscope::app
