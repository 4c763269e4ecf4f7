#include "app/study/exploration.hpp"

#include <algorithm>

#include "app/study/study.hpp"

namespace hopscope::app {
namespace {

NodeId main_line_node(const Record& record, int ply) {
  NodeId node = Record::root;
  for (; ply > 0 && !record.children(node).empty(); --ply) node = record.children(node).front();
  return node;
}

// Moves that were only played to reach a position are not work to ask about, when a game that has it opens.
bool only_leads_to(const Document& document, const Position& position) {
  return !document.origin() && document.games().size() == 1 &&
         document.history().position().key() == position.key() &&
         document.record() == Record(document.history());
}

}  // namespace

bool Exploration::is_active() const {
  return is_watched_ && board_.is_in(ModeId::Study) && study_.editor() == nullptr;
}

void Exploration::update() {
  shelf_.follow(study_.document());
  if (!is_active()) return;
  const Game rules = position().game();
  shelf_.index(rules);
  if (asked_ && !same_family(asked_->rules, rules)) {
    query.pattern.clear();
    take_material_from_board();
  }
  const Asked wanted{query, rules, query.by == By::Position ? position().key() : 0, shelf_.revision()};
  if (asked_ != wanted) {
    // While only the games have changed, the old list stays until the new one comes.
    if (!asked_ || asked_->query != query || asked_->rules != rules) found_ = {};
    asked_ = wanted;
    search();
  }
  if (auto found = search_.take()) found_ = std::move(*found);
}

void Exploration::search() {
  fault_.reset();
  search_ = {};
  // A position is looked up, not searched for, so its moves are there in the frame in which it is.
  if (query.by == By::Position) {
    found_ = explore(shelf_.ready(), position());
    return;
  }
  const Game rules = position().game();
  const auto to_tests = [&](const auto& sought) { return tests_for(sought, query.either_side); };
  auto tests = query.by == By::Material ? PieceCounts::read(rules, query.material).map(to_tests)
                                        : PiecePattern::read(rules, query.pattern).map(to_tests);
  if (!tests) {
    fault_ = tests.error();
    return;
  }
  search_ = {workers_, [files = shelf_.ready(), rules, all = std::move(*tests)](auto& /*control*/) {
               return explore(files, rules, all);
             }};
}

void Exploration::decorate(Scene& scene) const {
  if (!is_active() || query.by != By::Pattern) return;
  const auto pattern = PiecePattern::read(position().game(), query.pattern);
  if (!pattern) return;
  const PiecePattern swapped = pattern->with_sides_swapped();
  const Placement pieces = position().placement();
  const bool is_swapped =
      query.either_side && !pattern->test().passes(pieces) && swapped.test().passes(pieces);
  scene.mark(Mark::Kind::Goal, is_swapped ? swapped.squares : pattern->squares);
}

bool Exploration::click(Square square) {
  const Game rules = position().game();
  if (!is_active() || query.by != By::Pattern) return false;
  if (!is_playable(rules, square)) return true;
  PiecePattern pattern = PiecePattern::read(rules, query.pattern).value_or(PiecePattern{rules});
  pattern.squares ^= bit(square);
  pattern.pieces[square] = position().at(square);
  query.pattern = pattern.written();
  return true;
}

void Exploration::add_file(const std::string& path) {
  study_.filing().open_aside(path, [this](const Document& opened) { shelf_.add(opened); });
}

void Exploration::take_material_from_board() { query.material = PieceCounts::of(position()).written(); }

Exploration::Row Exploration::row(std::size_t number) const {
  auto file = found_.files.begin();
  for (; number >= file->visits.size(); ++file) number -= file->visits.size();
  return {file->indexed.games, file->visits[number]};
}

bool Exploration::is_on_show(const Row& row) const {
  const Document& document = study_.document();
  if (row.games.read == document.games().read) return row.visit.game == document.game();
  return row.visit.game == lent_.game && row.games.read == lent_.from.lock() &&
         document.games().read == lent_.as.lock();
}

void Exploration::open(std::size_t number) {
  const Row chosen = row(number);
  const std::size_t game = chosen.visit.game;
  const Shelf::File* const file = shelf_.file_with(chosen.games);
  // An undo can take a game away before the index is updated.
  if (game >= (file != nullptr ? file->games : chosen.games).size()) return;
  if (chosen.games.read == study_.document().games().read) {
    study_.show_game(game);
    return study_.go_to(main_line_node(study_.record(), chosen.visit.ply));
  }
  if (file == nullptr && game >= chosen.games.read->size()) return;
  Document document =
      file != nullptr ? Document(file->games, file->origin) : Document(chosen.games.read->open(game).record);
  if (file != nullptr) {
    document.show_game(game);
  } else {
    lent_ = {chosen.games.read, game, document.games().read};
  }
  document.go_to(main_line_node(document.record(), chosen.visit.ply));
  shelf_.keep_open_file();
  if (only_leads_to(study_.document(), document.history().position())) study_.filing().discard();
  board_.cursor().clear_selection();
  study_.replace_document(std::move(document));
}

void Exploration::open_neighbour(int rows) {
  const auto count = static_cast<std::ptrdiff_t>(found_.tally.games);
  std::ptrdiff_t shown = 0;
  while (shown < count && !is_on_show(row(shown))) ++shown;
  const std::ptrdiff_t next = shown < count ? shown + rows : 0;
  if (next >= 0 && next < count) open(next);
}

}  // namespace hopscope::app
