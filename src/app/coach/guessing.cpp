#include "app/coach/guessing.hpp"

#include <algorithm>

#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

// Seconds between the moves that are played for the person.
constexpr double guessed_game_pause = 0.7;

// Two routes to one position are no choice.
bool is_the_only_move(const Position& position, const Move& move) {
  const Effect effect = position.effect_of(move);
  return for_each_legal_move(position,
                             [&](const Move& other) { return position.effect_of(other) == effect; });
}

Guess weighed_guess(const History& before, const Move& guessed, const Move& played,
                    const ai::SearchBudget& budget) {
  ai::Judgement judgement = ai::judge_against(before, guessed, played, budget);
  // The tables measure a move against the best one, which the game's own need not be.
  const ai::Grade to_match =
      judgement.proved ? ai::judge_against(before, played, played, budget).grade : ai::Grade::Good;
  const Guess::Merit merit = judgement.grade <= to_match ? Guess::Merit::AsGood : Guess::Merit::Worse;
  return {before.plies(), merit, std::move(judgement)};
}

}  // namespace

Guessing::Guessing(BoardState& board, Clock& clock, Workers& workers, EndingTables& tables,
                   Navigation& navigation)
    : Exercise(board, clock, workers, guessed_game_pause), tables_(tables), navigation_(navigation) {}

void Guessing::begin(History game, int first_ply, Side side) {
  if (!board_.is_in(id())) home_ = board_.mode().id();
  game_ = std::move(game);
  first_ply_ = first_ply;
  side_ = side;
  history_ = game_.first(first_ply);
  shows_guess_ = false;
  guesses_.clear();
  const std::vector<Move> opening = moves_between(first_ply, next_question(first_ply));
  set_phase(opening.empty() ? Phase::Trying : Phase::Answering, opening);
  navigation_.choose_mode(id());
}

void Guessing::play(const Move& legal_move) {
  const int ply = history_.plies();
  const Position& position = game_.position(ply);
  if (position.effect_of(legal_move) == position.effect_of(game_.move(ply))) {
    history_.play(game_.move(ply));
    return announce({ply, Guess::Merit::Same});
  }
  judge([before = history_, legal_move, played = game_.move(ply),
         tables = tables_.lookup(position)](const std::stop_token& stop) {
    return weighed_guess(before, legal_move, played, {.stop = stop, .tables = tables});
  });
  history_.play(legal_move);
  shows_guess_ = true;
}

void Guessing::skip() {
  if (!may_move()) return;
  const int ply = history_.plies();
  history_.play(game_.move(ply));
  announce({ply, Guess::Merit::Skipped});
}

void Guessing::announce(Guess guess) {
  std::vector<Move> line = moves_between(guess.ply + 1, next_question(guess.ply + 1));
  // Taking the guess back is the answer's first step.
  if (shows_guess_) line.insert(line.begin(), {history_.moves().back(), game_.move(guess.ply)});
  guesses_.push_back(std::move(guess));
  set_phase(Phase::Answering, line);
}

void Guessing::play_answer(const std::optional<Move>& move) {
  if (std::exchange(shows_guess_, false)) return history_.undo();
  if (move) history_.play(*move);
}

void Guessing::update() {
  // An ending is solved while the person thinks.
  tables_.meet(history_.position());
  take_verdict();
  play_out();
}

int Guessing::count(Guess::Merit merit) const {
  return static_cast<int>(std::ranges::count(guesses_, merit, &Guess::merit));
}

int Guessing::marks() const {
  int total = 0;
  for (const Guess& guess : guesses_) total += guess.marks();
  return total;
}

int Guessing::next_question(int ply) const {
  while (ply < game_.plies() && (game_.position(ply).side_to_move() != side_ ||
                                 is_the_only_move(game_.position(ply), game_.move(ply))))
    ++ply;
  return ply;
}

std::vector<Move> Guessing::moves_between(int ply, int end) const {
  return {game_.moves().begin() + ply, game_.moves().begin() + end};
}

}  // namespace hopscope::app
