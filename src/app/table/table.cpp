#include "app/table/table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/basics/score.hpp"
#include "ai/levels.hpp"
#include "app/table/kept_records.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/records/tags.hpp"

namespace hopscope::app {
namespace {

// Seconds for which a finished exhibition stays on the board.
constexpr double exhibition_result_pause = 5;
constexpr int exhibition_level = 6;
// How far the search for the previous game goes.
constexpr int most_games_back = 50;
constexpr int most_past_games = 10;

// 0 stands for no pin.
Ranged<int> level_pin(std::string_view name) { return {name, 0, 0, ai::highest_level}; }

}  // namespace

Table::Table(BoardState& board, Clock& clock, Preferences& preferences, Storage& storage, Notices& notices,
             Computer computer)
    : board_(board),
      clock_(clock),
      preferences_(preferences),
      storage_(storage),
      notices_(notices),
      computer_(std::move(computer)) {
  for (const Game game : all_games) tables_[index(game)] = load_table(storage, game);
}

void Table::choose_game(Game game) {
  reset_turn();
  if (std::exchange(rules_, game) == game) return;
  computer_.forget_decision();
}

void Table::play(const Move& legal_move) {
  TableGame& current = saved().game;
  // An offer stands until the other player answers it or moves.
  const std::optional<Seat> own_offer =
      offering_draw_ == current.seat_to_move() ? offering_draw_ : std::nullopt;
  check_that_it_counts();
  std::vector<std::string>& movers = current.movers_in(current.seat_to_move());
  if (std::string mover = holder_of(current.seat_to_move()); std::ranges::count(movers, mover) == 0)
    movers.push_back(std::move(mover));
  current.history.play(legal_move);
  reset_turn();
  if (!current.outcome()) offering_draw_ = own_offer;
  adapt_level();
  if (!current.exhibition) save();
}

void Table::update() {
  if (computer_held_) return;
  computer_.recall_decision(game());
  if (game().outcome()) return restart_exhibition_when_over();
  if (offering_draw_ && !game().is_person(across_from(*offering_draw_))) return take_draw_answer();
  // A practice diagram has no result, even when the side to move has no move.
  if (!game().is_person(game().seat_to_move()) && movable_pieces(history().position()) != 0)
    move_for_the_computer();
}

void Table::move_for_the_computer() {
  const auto move = computer_.think(game(), level());
  if (!move) return;
  if (*move) return play(**move);
  const Seat seat = game().seat_to_move();
  notices_.report(fmt::format("The engine {} has left its seat: {}",
                              text::quoted(game().engine(seat)->command), move->error().message()));
  hand_back(seat);
  clock_.wake();
}

bool Table::click(Square /*square*/) {
  if (game().people() > 0 || game().has_outside_engine()) return false;
  sit(Seat::Near);
  return true;
}

Record Table::record() const {
  Record record = played_record(game());
  for (const Seat seat : both_seats) {
    if (history().plies() > 0 && game().movers_in(seat).empty() && holder_of(seat) != some_person)
      record.set_tag(player_tag(record.game(), game().side(seat)), holder_of(seat));
  }
  return record;
}

void Table::sit(Seat seat) {
  if (game().exhibition) replace_game({.history = History(rules_)});
  change_player(seat, Player::Person);
}

void Table::hand_back(Seat seat) { change_player(seat, Player::Computer); }

void Table::seat_engine(Seat seat, OutsideEngine engine, bool takes_over) {
  if (game().exhibition) {
    replace_game({.history = History(rules_)});
  } else if (!takes_over && game().history.plies() > 0) {
    replace_game(game().afresh());
  }
  change_player(seat, Player::Computer, std::move(engine));
}

void Table::set_budget(Seat seat, Budget budget) {
  const OutsideEngine& engine = game().engine(seat).value();
  saved().game.set_engine(seat, OutsideEngine{engine.command, budget, engine.name});
  save();
}

void Table::new_game() {
  TableGame next = game().afresh();
  if (game().people() == 0 && !game().has_outside_engine()) {
    next.near_side = Side::First;
    next.set_player(Seat::Near, Player::Person);
  } else if (const auto outcome = game().outcome()) {
    const bool near_moves_first =
        outcome->winner ? game().seat(*outcome->winner) == Seat::Far : game().near_side == Side::Second;
    next.near_side = near_moves_first ? Side::First : Side::Second;
  }
  replace_game(std::move(next));
  save();
}

void Table::start_from(History history) {
  choose_game(history.game());
  const Side to_move = history.position().side_to_move();
  const bool from_the_start = history == History(rules_);
  TableGame next{
      .history = std::move(history), .near_side = to_move, .players = {Player::Person, Player::Computer}};
  if (!from_the_start) next.stop_counting(Excuse::SetUp);
  // The same moves given again, with none played since, make no second game.
  if (game().history == next.history && game().movers == next.movers && !game().declared)
    next.kept_as = game().kept_as;
  replace_game(std::move(next));
  save();
}

void Table::watch_exhibition() {
  const bool already_watching = game().exhibition;
  replace_game({.history = History(rules_), .exhibition = true});
  if (!already_watching) save();
}

std::vector<PastGame> Table::past_games(Game family) const {
  std::vector<PastGame> games;
  int unread = most_past_games;
  for (const KeptEntry& entry : kept_games()) {
    if (!same_family(entry.id.rules, family)) continue;
    auto kept = kept_game(entry.id);
    if (kept && kept->game.lone_person() && !(is_at_its_table(entry.id) && kept->game.is_under_way())) {
      games.push_back({fmt::format("{}-{}", facts(entry.id.rules).id, entry.id.number), kept->game.history,
                       *kept->game.lone_person()});
    }
    if (--unread == 0) break;
  }
  return games;
}

void Table::add_games_from(Storage& other) {
  ++kept_revision_;
  const std::vector<KeptEntry> own = kept_games();
  storage_.while_locked(tables_lock(), [&] { copy_kept_games(other, storage_); });
  for (const Game rules : all_games) {
    const bool has_played =
        std::ranges::any_of(own, [&](const KeptEntry& entry) { return entry.id.rules == rules; });
    if (has_played || game_of(rules).is_worth_keeping()) continue;
    SavedTable& table = tables_[index(rules)].emplace(load_table(other, rules));
    // A file from elsewhere must not name a program to run.
    table.game.engines = {};
    save_table(storage_, table);
    if (rules == rules_) forget_last_game();
  }
}

void Table::resume(KeptId id) {
  choose_game(id.rules);
  auto kept = kept_game(id);
  // Another window may have played on in the game that is here.
  if (!kept || (is_at_its_table(id) && kept->game.history == history())) return;
  replace_game(std::move(kept->game));
  save();
}

void Table::erase(KeptId id) {
  ++kept_revision_;
  if (is_at_its_table(id)) {
    SavedTable& table = *tables_[index(id.rules)];
    table.game = table.game.afresh();
    if (id.rules == rules_) forget_last_game();
    save_table(storage_, table);
  }
  erase_kept_game(storage_, id);
}

void Table::resume_previous_game() {
  if (const auto id = previous_game()) resume(*id);
}

void Table::resign(Seat seat) {
  if (game().outcome() || !game().is_person(seat)) return;
  if (std::exchange(resigning_, seat) == seat) declare({Ending::Resignation, game().side(across_from(seat))});
}

void Table::offer_draw(Seat seat) {
  if (may_offer_draw() && game().is_person(seat)) offering_draw_ = seat;
}

void Table::accept_draw() {
  if (offering_draw_) declare({Ending::Agreement});
}

bool Table::decline() {
  if (std::exchange(resigning_, std::nullopt)) return true;
  if (!std::exchange(offering_draw_, std::nullopt)) return false;
  computer_.forget();
  return true;
}

bool Table::may_offer_draw() const {
  return facts(rules_).draws_by_agreement && !game().outcome() && !offering_draw_ &&
         !game().has_outside_engine();
}

int Table::level() const {
  return pinned_level().value_or(game().exhibition ? exhibition_level : adaptive_level());
}

std::optional<int> Table::pinned_level() const {
  const int level = preferences_.get(level_pin(pin_name()));
  return level > 0 ? std::optional(level) : std::nullopt;
}

void Table::pin_level(std::optional<int> level) {
  preferences_.set(level_pin(pin_name()), level.value_or(0));
  computer_.forget();
}

void Table::note_help() {
  if (!game().outcome() && saved().game.stop_counting(Excuse::Help)) save();
}

std::string Table::holder_of(Seat seat) const {
  if (const auto& engine = game().engine(seat)) return engine->name;
  return game().is_person(seat) ? std::string(some_person)
                                : computer_name(level() - game().level_change.value_or(0));
}

std::string Table::pin_name() const { return fmt::format("table.pinned_level.{}", facts(rules_).id); }

std::optional<KeptId> Table::previous_game() const {
  int unread = most_games_back;
  for (const KeptEntry& entry : kept_games()) {
    if (entry.id.rules != rules_ || is_at_its_table(entry.id)) continue;
    const auto kept = kept_game(entry.id);
    if (kept && kept->game.is_under_way()) return entry.id;
    if (--unread == 0) break;
  }
  return std::nullopt;
}

void Table::replace_game(TableGame game) {
  TableGame left = std::exchange(saved().game, std::move(game));
  const bool stays = left.kept_as && left.kept_as == saved().game.kept_as;
  if (left.is_under_way() && !stays) notices_.tell("The unfinished game is kept: Game > My games.");
  if (left.is_worth_keeping() && !saved().is_saved) saved().unkept.push_back(std::move(left));
  forget_last_game();
}

void Table::forget_last_game() {
  reset_turn();
  computer_.forget_decision();
  board_.cursor().clear_selection();
}

void Table::change_player(Seat seat, Player player, std::optional<OutsideEngine> engine) {
  TableGame& current = saved().game;
  if (current.player(seat) == player && !current.engine(seat) && !engine) return;
  current.set_player(seat, player);
  current.set_engine(seat, std::move(engine));
  computer_.dismiss(seat);
  if (current.history.plies() > 0) current.stop_counting(Excuse::Seats);
  reset_turn();
  save();
}

void Table::declare(Outcome outcome) {
  saved().game.declared = outcome;
  check_that_it_counts();
  reset_turn();
  adapt_level();
  save();
  board_.sound(Sound::GameEnd);
}

void Table::reset_turn() {
  computer_.forget();
  resigning_.reset();
  offering_draw_.reset();
  over_since_.reset();
}

void Table::check_that_it_counts() {
  if (game().people() != 1 || game().has_outside_engine()) saved().game.stop_counting(Excuse::Seats);
  if (!pinned_level()) return;
  // It outranks any other excuse, since the adaptive level was not even played.
  saved().game.counts = false;
  saved().game.excuse = Excuse::PinnedLevel;
}

void Table::adapt_level() {
  const auto outcome = game().outcome();
  if (!outcome || !outcome->winner || !game().counts) return;
  const ai::AdaptiveLevel next = saved().computer.after_game(game().is_person(game().seat(*outcome->winner)));
  saved().game.level_change = next.level - std::exchange(saved().computer, next).level;
}

void Table::take_draw_answer() {
  const auto answer = computer_.consider_draw(history(), game().side(across_from(*offering_draw_)));
  if (!answer) return;
  if (answer->accepts) return accept_draw();
  decline();
  notices_.tell(fmt::format("The computer declines the draw: it likes its position ({}).",
                            ai::score_text(answer->score)));
}

void Table::restart_exhibition_when_over() {
  if (!game().exhibition || board_.cursor().selection()) return;
  if (!over_since_) over_since_ = clock_.now();
  clock_.wake_at(*over_since_ + exhibition_result_pause);
  if (clock_.now() >= *over_since_ + exhibition_result_pause) watch_exhibition();
}

void Table::save() {
  ++kept_revision_;
  save_table(storage_, saved());
}

}  // namespace hopscope::app
