#include "ai/coach/motifs.hpp"

#include <algorithm>

#include "ai/coach/observations.hpp"

namespace hopscope::ai {
namespace {

// What is only a matter of position is put down to a move if it follows this soon.
constexpr int plies_of_consequence = 6;
constexpr int few_safe_moves = 3;

// The plies below `end` at which a side moves.
std::vector<int> turns_of(Side side, const Continuation& line, int end) {
  std::vector<int> plies;
  for (int ply = side == line.mover() ? 0 : 1; ply < std::min(end, line.plies()); ply += 2)
    plies.push_back(ply);
  return plies;
}

Bitboard victims_at(const Continuation& line, int ply, Side owner) {
  return line.before(ply).effect_of(line.move(ply)).taken & line.before(ply).pieces(owner);
}

bool promotes_at(const Continuation& line, int ply) {
  return line.before(ply).at(line.move(ply).from) != line.after(ply).at(line.move(ply).to);
}

std::vector<int> promotions_of(Side side, const Continuation& line, int end) {
  std::vector<int> plies = turns_of(side, line, end);
  std::erase_if(plies, [&](int ply) { return !promotes_at(line, ply); });
  return plies;
}

// The plies at which `taker` takes a piece of `owner`.
std::vector<int> captures_of(Side taker, Side owner, const Continuation& line, int end) {
  std::vector<int> plies = turns_of(taker, line, end);
  std::erase_if(plies, [&](int ply) { return victims_at(line, ply, owner) == 0; });
  return plies;
}

std::optional<claim::KingAttacked> first_attack(Side side, const Continuation& line, int end) {
  for (const int ply : turns_of(side, line, end)) {
    if (auto capture = attack_on_king(line.after(ply))) return claim::KingAttacked{ply, std::move(*capture)};
  }
  return std::nullopt;
}

// The earliest ply after which the piece stays on its square with no safe move, up to ply `end`. Its owner
// must have had two turns to free it.
std::optional<int> trapped_since(const Continuation& line, Square square, int end) {
  const Piece piece = line.before(end).at(square).value();
  if (piece.kind == Kind::Pawn || piece.kind == Kind::King) return std::nullopt;
  int since = end;
  int turns = 0;
  for (int ply = end - 1; ply > 0 && line.before(ply).at(square) == piece; --ply) {
    if (line.before(ply).side_to_move() != piece.side) continue;
    if (!has_no_safe_move(line.before(ply), square)) break;
    since = ply - 1;
    ++turns;
  }
  return turns >= 2 ? std::optional(since) : std::nullopt;
}

std::optional<Claim> cause_of(const claim::Exchange& exchange, const Continuation& line) {
  const Side loser = opponent(exchange.side);
  for (const int ply : turns_of(exchange.side, line, exchange.ply)) {
    // An attack is the point only if meeting it costs something.
    const int soon = std::min(ply + 3, exchange.ply + 1);
    if (line.material(soon).gain(exchange.side) <= line.material(ply + 1).gain(exchange.side)) continue;
    if (auto capture = attack_on_king(line.after(ply))) return claim::KingAttacked{ply, std::move(*capture)};
  }
  if (exchange.ply >= 2 && safe_moves(line.before(exchange.ply - 1)) == 0)
    return claim::MovesRunOut{exchange.ply - 2, 0};
  const Bitboard victims = victims_at(line, exchange.ply, loser);
  if (count(victims) != 1 || !captures_of(loser, exchange.side, line, exchange.ply).empty())
    return std::nullopt;
  const std::optional<int> since = trapped_since(line, lowest(victims), exchange.ply);
  return since ? std::optional<Claim>(claim::Trapped{*since, lowest(victims), true}) : std::nullopt;
}

// Where the piece that moves at a ply stood at the start of the line.
Square origin_of(const Continuation& line, int ply) {
  Square square = line.move(ply).from;
  for (ply -= 2; ply >= 0; ply -= 2)
    if (line.move(ply).to == square) square = line.move(ply).from;
  return square;
}

std::vector<int> openings_of(Side side, const Continuation& line, int end) {
  std::vector<int> plies = turns_of(side, line, end);
  std::erase_if(plies, [&](int ply) { return !opens_back_row(line.before(ply), line.move(ply)); });
  return plies;
}

}  // namespace

Grounds grounds_in(const Continuation& line, int plies, std::vector<Claim> claims) {
  const std::span<const Move> moves = line.first(plies);
  return {{moves.begin(), moves.end()}, std::move(claims), line.incomplete()};
}

Grounds ending_of(const Continuation& line) {
  return grounds_in(line, line.plies(), {claim::GameEnds{line.outcome().value()}});
}

Grounds exchange_in(const Continuation& line, int plies, Side side) {
  std::vector<int> deeds = captures_of(side, opponent(side), line, plies);
  if (deeds.empty()) deeds = promotions_of(side, line, plies);
  if (deeds.empty()) deeds = captures_of(opponent(side), opponent(side), line, plies);
  const claim::Exchange exchange{side, line.material(plies), deeds.back(), deeds.size() == 1};
  Grounds grounds = grounds_in(line, plies, {exchange});
  if (auto cause = cause_of(exchange, line)) grounds.claims.push_back(std::move(*cause));
  return grounds;
}

namespace motif {

// The gain must last to the end of the line, and the scores must bear it out.
std::optional<Grounds> material(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const int gain = line.material(line.plies()).gain(side);
  const int more = gain - rival.material(rival.plies()).gain(side);
  if (std::min(gain, more) < notable_gain) return std::nullopt;
  if (3 * (line.score_for(side) - rival.score_for(side)) < std::min(gain, more)) return std::nullopt;
  const int enough = gain - std::min(std::min(gain, more) / 3, std::min(gain, more) - notable_gain);
  int plies = 0;
  do {
    ++plies;
    if (line.material(plies).gain(side) >= enough) plies = line.at_rest(plies);
  } while (line.material(plies).gain(side) < enough);
  return exchange_in(line, plies, side);
}

// The first promotion of the line, if the rival has none until much later.
std::optional<Grounds> breakthrough(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const std::vector<int> promotions = promotions_of(side, line, line.plies());
  if (promotions.empty()) return std::nullopt;
  const int ply = promotions.front();
  if (!promotions_of(side, rival, ply + plies_of_consequence).empty()) return std::nullopt;
  const int plies = line.at_rest(ply + 1);
  if (line.material(plies).gain(side) <= 0 || !promotions_of(opponent(side), line, plies).empty())
    return std::nullopt;
  Grounds grounds = grounds_in(line, plies, {claim::Breakthrough{ply, origin_of(line, ply)}});
  for (const int opening : openings_of(opponent(side), line, ply)) {
    if (line.move(opening).from == line.move(ply).to)
      grounds.claims.emplace_back(claim::BackRowOpened{opening});
  }
  return grounds;
}

std::optional<Grounds> opposition(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const auto holder = [](const Continuation& each, int plies) {
    return side_with_opposition(each.before(plies));
  };
  if (holder(line, line.plies()) != side || holder(rival, rival.plies()) != opponent(side))
    return std::nullopt;
  int plies = line.plies();
  while (plies > 1 && holder(line, plies - 1) == side) --plies;
  plies = line.at_rest(plies);
  if (holder(line, plies) != side) return std::nullopt;
  return grounds_in(line, plies, {claim::Opposition{side}});
}

std::optional<Grounds> king_attack(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const auto attack = first_attack(side, line, plies_of_consequence);
  if (!attack || first_attack(side, rival, attack->ply + 3)) return std::nullopt;
  return grounds_in(line, line.at_rest(attack->ply + 2), {*attack});
}

std::optional<Grounds> back_row(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const std::vector<int> openings = openings_of(opponent(side), line, plies_of_consequence);
  if (openings.empty() ||
      !openings_of(opponent(side), rival, openings.front() + plies_of_consequence).empty())
    return std::nullopt;
  return grounds_in(line, line.at_rest(openings.front() + 2), {claim::BackRowOpened{openings.front()}});
}

std::optional<Grounds> trade_down(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const std::vector<int> captures = captures_of(side, opponent(side), line, plies_of_consequence);
  if (captures.empty()) return std::nullopt;
  const int plies = line.at_rest(captures.front() + 1);
  const int pieces = count(line.before(plies).pieces(side));
  const int against = count(line.before(plies).pieces(opponent(side)));
  const bool is_even =
      std::abs(line.material(plies).gain(side)) < notable_gain &&
      count(line.before(0).pieces(side)) - pieces == count(line.before(0).pieces(opponent(side))) - against;
  if (!is_even || pieces <= against || line.before(plies).placement().balance(side) <= 0 ||
      !captures_of(side, opponent(side), rival, plies + plies_of_consequence).empty())
    return std::nullopt;
  return grounds_in(line, plies, {claim::TradeDown{side, pieces, against}});
}

// The piece that moves first, or one that is drawn off by a jump, goes where the line never frees it. A man
// in its own half is only waiting.
std::optional<Grounds> shut_in(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  if (!facts(line.before(0).game()).jumps_are_forced) return std::nullopt;
  for (const int ply : turns_of(opponent(side), line, plies_of_consequence)) {
    if (line.move(ply).is_step() && origin_of(line, ply) != line.move(0).from) continue;
    const Square square = line.move(ply).to;
    const Piece piece = line.after(ply).at(square).value();
    if (piece.kind == Kind::Man && relative_rank(piece.side, rank_of(square)) < board_size / 2) continue;
    const int end = ply + 2 * plies_of_consequence;
    if (end > line.plies() || line.before(end).at(square) != piece ||
        rival.before(std::min(end, rival.plies())).at(square) == piece)
      continue;
    const std::optional<int> since = trapped_since(line, square, end);
    if (since && *since <= ply + 3) return grounds_in(line, end, {claim::Trapped{*since, square, false}});
  }
  return std::nullopt;
}

// The turn with the fewest safe moves, if the rival leaves clearly more at each turn up to then.
std::optional<Grounds> moves_run_out(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  std::optional<claim::MovesRunOut> tightest;
  std::optional<int> rivals_fewest;
  for (const int ply : turns_of(side, line, std::min(2 * plies_of_consequence, rival.plies()))) {
    if (const auto safe = safe_moves(rival.after(ply)))
      rivals_fewest = std::min(*safe, rivals_fewest.value_or(*safe));
    const std::optional<int> safe = safe_moves(line.after(ply));
    if (safe && *safe < (tightest ? tightest->safe_moves : few_safe_moves) && rivals_fewest >= *safe + 2)
      tightest = {ply, *safe};
  }
  if (!tightest) return std::nullopt;
  return grounds_in(line, line.at_rest(tightest->ply + (tightest->safe_moves == 0 ? 2 : 1)), {*tightest});
}

std::optional<Grounds> threat(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  int rivals_worst = 0;
  for (const int ply : turns_of(side, line, plies_of_consequence)) {
    if (const auto other = ply < rival.plies() ? capture_threatened(rival.after(ply)) : std::nullopt)
      rivals_worst = std::max(rivals_worst, other->gain);
    const std::optional<Menace> menace = capture_threatened(line.after(ply));
    if (menace && !menace->takes_king && menace->gain >= rivals_worst + notable_gain)
      return grounds_in(line, line.at_rest(ply + 2), {claim::Threat{ply, menace->capture}});
  }
  return std::nullopt;
}

std::optional<Grounds> sidelined(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  const auto goes_to_the_side = [](const Continuation& each) {
    const Square to = each.move(0).to;
    return each.after(0).at(to).value().kind == Kind::Man &&
           (file_of(to) == 0 || file_of(to) == board_size - 1);
  };
  if (side == line.mover() || !goes_to_the_side(line) || goes_to_the_side(rival)) return std::nullopt;
  return grounds_in(line, line.at_rest(2), {claim::Sidelined{}});
}

std::optional<Grounds> lead(const Contrast& contrast) {
  const auto& [side, line, rival] = contrast;
  for (const int ply : turns_of(side, line, plies_of_consequence)) {
    const int plies = ply + 1;
    const int end = line.at_rest(plies);
    const std::optional<claim::Lead> gained = lead_gained(line.before(0), line.before(end), side);
    if (gained &&
        gained->pieces - gained->against > lead_in(gained->field, rival.before(rival.at_rest(plies)), side))
      return grounds_in(line, end, {*gained});
  }
  return std::nullopt;
}

}  // namespace motif
}  // namespace hopscope::ai
