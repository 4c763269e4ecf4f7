#include "ai/coach/claim_wording.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

using Counts = MaterialChange::Counts;

// A longer move is described, since it would not fit on a line of a narrow panel.
constexpr std::size_t longest_move_quoted = 24;

std::string number_word(int number) {
  constexpr std::array<std::string_view, 13> words{"no",   "one",    "two",   "three", "four",
                                                   "five", "six",    "seven", "eight", "nine",
                                                   "ten",  "eleven", "twelve"};
  return number < std::ssize(words) ? std::string(words[number]) : std::to_string(number);
}

// Most valuable first.
std::vector<Kind> kinds_among(const Counts& counts) {
  constexpr std::array by_worth{Kind::King,   Kind::Knight, Kind::Queen,     Kind::Rook,
                                Kind::Bishop, Kind::Pawn,   Kind::KingedMan, Kind::Man};
  std::vector<Kind> kinds;
  std::ranges::copy_if(by_worth, std::back_inserter(kinds),
                       [&](Kind kind) { return counts[index(kind)] > 0; });
  return kinds;
}

// "one knight and two pawns".
std::string pieces_text(const Counts& counts) {
  std::vector<std::string> parts;
  for (const Kind kind : kinds_among(counts)) {
    const int number = counts[index(kind)];
    parts.push_back(
        fmt::format("{} {}", number_word(number), number == 1 ? Wording::kind(kind) : Wording::kinds(kind)));
  }
  return text::listed(parts);
}

std::string number_of(int number, std::string_view noun) {
  return fmt::format("{} {}{}", number_word(number), noun, number == 1 ? "" : "s");
}

Counts without(Counts counts, const Counts& part) {
  std::ranges::transform(counts, part, counts.begin(), std::minus{});
  return counts;
}

// "at once" for the reply, and then "two moves later", counting the moves of the side that makes it.
std::string how_soon(int ply) {
  if (ply <= 1) return ply == 0 ? "" : " at once";
  return fmt::format(" {} later", number_of((ply + 1) / 2, "move"));
}

class ClaimWriter {
 public:
  ClaimWriter(const Position& position, std::span<const Move> line, const Wording& wording, Notation notation)
      : line_(line), wording_(wording), notation_(notation), positions_{position} {
    for (const Move& move : line) positions_.push_back(positions_.back().after(move));
  }

  // As the main claim.
  std::string operator()(const claim::GameEnds& claim) const {
    const auto& [ending, winner] = claim.outcome;
    if (!winner) {
      return fmt::format("{}the game is drawn {}{}.", opening(opponent(mover(0))),
                         ending == Ending::Repetition  ? "by repetition"
                         : ending == Ending::Stalemate ? "by stalemate"
                                                       : "for lack of progress",
                         last_ply() > 1 ? how_soon(last_ply()) : "");
    }
    if (last_ply() == 0 && winner != mover(0))
      return fmt::format("{} takes {}'s own king.", first_move(), side(mover(0)));
    const int moves = (last_ply() + (winner == mover(0) ? 2 : 1)) / 2;
    return fmt::format("{}{} {}{}.", opening(*winner), side(*winner),
                       ending == Ending::KingTaken      ? "takes the king"
                       : ending == Ending::NoPiecesLeft ? "takes the last piece"
                       : ending == Ending::Blocked      ? "blocks every piece and wins"
                                                        : "wins",
                       moves > 1 ? " in " + number_of(moves, "move") : "");
  }

  std::string operator()(const claim::Exchange& claim) const {
    const std::size_t us = index(claim.side);
    const std::size_t them = index(opponent(claim.side));
    const MaterialChange& material = claim.material;
    const Counts taken = without(material.lost[them], material.scaffolding[them]);
    // A capture by the first move may only take back what was just lost.
    const bool is_free = material.lost[us] == Counts{} && material.promoted[them] == Counts{} &&
                         (mover(0) != claim.side || move(0).is_step());

    // The first deed is the one that the claim's ply belongs to.
    std::vector<std::string> deeds;
    const auto add = [&](Side doer, std::string_view verb, const Counts& pieces, std::string_view tail = "") {
      if (pieces != Counts{})
        deeds.push_back(fmt::format("{} {} {}{}", side(doer), verb, pieces_text(pieces), tail));
    };
    if (taken != Counts{}) deeds.push_back(takings(claim.side, material.lost[us], taken, is_free));
    add(claim.side, "makes", material.promoted[us]);
    add(opponent(claim.side), "hops over", material.scaffolding[them], " of its own");
    if (taken == Counts{}) add(claim.side, "gives", material.lost[us]);
    add(opponent(claim.side), "makes", material.promoted[them]);

    std::string words = opening(mover(claim.ply)) + deeds.front();
    if (claim.ply > 0)
      words += fmt::format(", {}with {}{}", claim.in_one_move ? "" : "the last ", name(claim.ply),
                           how_soon(claim.ply));
    deeds.erase(deeds.begin());
    return words + (deeds.empty() ? "." : fmt::format(". On the way, {}.", text::listed(deeds)));
  }

  std::string operator()(const claim::TradeDown& claim) const {
    return fmt::format(
        "{}pieces are traded, which helps the side that is ahead: {} is left with {} against {}.",
        opening(claim.side), side(claim.side), number_word(claim.pieces), number_word(claim.against));
  }

  std::string operator()(const claim::KingAttacked& claim) const {
    return fmt::format("{}{} attacks the king{}: the threat is {}.", opening(mover(claim.ply)),
                       side(mover(claim.ply)), by_move(claim.ply),
                       name(after(claim.ply).after_pass(), claim.capture));
  }

  std::string operator()(const claim::Threat& claim) const {
    const Side us = mover(claim.ply);
    return fmt::format("{}{} makes a threat{}: to take {}.", opening(us), side(us), by_move(claim.ply),
                       prey(after(claim.ply), claim.capture));
  }

  std::string operator()(const claim::Trapped& claim) const {
    const Piece piece = after(claim.ply).at(claim.square).value();
    return fmt::format("{}{} gets stuck on {}: after {} it has no safe move in this line.",
                       opening(opponent(piece.side)), wording_.piece(piece), wording_.square(claim.square),
                       numbered(claim.ply));
  }

  std::string operator()(const claim::Breakthrough& claim) const {
    const Piece piece = positions_.front().at(claim.from).value();
    return fmt::format("{}{} on {} gets through, and is {} on {}{}.", opening(piece.side),
                       wording_.piece(piece), wording_.square(claim.from),
                       piece.kind == Kind::Man ? "kinged" : "promoted", wording_.square(move(claim.ply).to),
                       how_soon(claim.ply));
  }

  std::string operator()(const claim::BackRowOpened& claim) const {
    const Side us = mover(claim.ply);
    return fmt::format("{}{} opens its back row{}, and leaves {} free for {} to be kinged on.",
                       claim.ply == 0 ? opening(us) : opening(opponent(us)), side(us), by_move(claim.ply),
                       wording_.square(move(claim.ply).from), side(opponent(us)));
  }

  std::string operator()(const claim::MovesRunOut& claim) const {
    return fmt::format("{}{} runs short of moves: {}.", opening(mover(claim.ply)),
                       side(opponent(mover(claim.ply))), moves_left(claim));
  }

  std::string operator()(const claim::Opposition& claim) const {
    return fmt::format("{}{} has the opposition{}: when the pieces meet, it is {} that must give way.",
                       opening(claim.side), side(claim.side), at_the_end(), side(opponent(claim.side)));
  }

  std::string operator()(const claim::Lead& claim) const {
    return fmt::format("{}{} has {} {}{}, and {} has {}.", opening(claim.side), side(claim.side),
                       number_of(claim.pieces, "piece"),
                       claim.field == claim::Field::Centre ? "in the centre" : "developed", at_the_end(),
                       side(opponent(claim.side)), claim.against == 0 ? "none" : number_word(claim.against));
  }

  std::string operator()(const claim::Sidelined& /*claim*/) const {
    return fmt::format("{}{} puts a man on the side of the board: from {} it has one way forward, not two.",
                       opening(mover(0)), side(mover(0)), wording_.square(move(0).to));
  }

  std::string operator()(const claim::BacksUp& claim) const {
    return fmt::format("{}{} backs up its man on {}: no jump over it can land on {}.", opening(mover(0)),
                       side(mover(0)), wording_.square(claim.square), wording_.square(move(0).to));
  }

  std::string operator()(const claim::Frees& claim) const {
    return fmt::format("{}{} makes room for its {} on {}, which then has {}.", opening(mover(0)),
                       side(mover(0)), Wording::kind(after(0).at(claim.square).value().kind),
                       wording_.square(claim.square), number_of(claim.steps, "step"));
  }

  std::string operator()(const claim::Parries& claim) const {
    return fmt::format("{}{} meets the threat to take {}.", opening(mover(0)), side(mover(0)),
                       prey(before(0), claim.capture));
  }

  std::string operator()(const claim::Misses& claim) const {
    return fmt::format(
        "{}{} misses {}.{}", opening(mover(0)), side(mover(0)), chance(claim.stake),
        last_ply() > 0 ? fmt::format(" {} answers {}.", side(mover(1)), name(1, "with ")) : "");
  }

  std::string operator()(const claim::Saves& claim) const {
    return fmt::format("{}{} {}.", opening(mover(0)), side(mover(0)), saving(claim.stake));
  }

  std::string operator()(const claim::OnlyMove& /*claim*/) const {
    return first_move() + " is the only legal move.";
  }

  // As the way in which the main claim comes about.
  [[nodiscard]] std::string cause(const Claim& claim) const {
    if (const auto* attack = std::get_if<claim::KingAttacked>(&claim))
      return fmt::format("The point is the attack on the king: {} threatens to take it.",
                         numbered(attack->ply));
    if (const auto* trapped = std::get_if<claim::Trapped>(&claim)) {
      return fmt::format("The {} on {} is trapped: after {} it has no safe move.",
                         Wording::kind(after(trapped->ply).at(trapped->square).value().kind),
                         wording_.square(trapped->square), numbered(trapped->ply));
    }
    if (const auto* shortage = std::get_if<claim::MovesRunOut>(&claim))
      return fmt::format("{} runs out of moves: {}.", side(opponent(mover(shortage->ply))),
                         moves_left(*shortage));
    return fmt::format("The back row is opened there by {}.",
                       numbered(std::get<claim::BackRowOpened>(claim).ply));
  }

 private:
  [[nodiscard]] int last_ply() const { return static_cast<int>(line_.size()) - 1; }
  [[nodiscard]] const Move& move(int ply) const { return line_[static_cast<std::size_t>(ply)]; }
  [[nodiscard]] const Position& before(int ply) const { return positions_[static_cast<std::size_t>(ply)]; }
  [[nodiscard]] const Position& after(int ply) const { return before(ply + 1); }
  [[nodiscard]] Side mover(int ply) const { return before(ply).side_to_move(); }
  [[nodiscard]] std::string_view side(Side which) const { return wording_.side(which); }
  [[nodiscard]] std::string_view unit() const { return Wording::kind(facts(before(0).game()).unit); }
  [[nodiscard]] std::string first_move() const { return write_move(before(0), move(0), notation_); }

  // "With 9-14, " before what the mover does, and "After 9-14, " before what the opponent does.
  [[nodiscard]] std::string opening(Side doer) const {
    return fmt::format("{} {}, ", doer == mover(0) ? "With" : "After", first_move());
  }

  // "6x22", or "the knight's chain from f6". Only the second takes the preposition.
  [[nodiscard]] std::string name(const Position& position, const Move& named,
                                 std::string_view preposition = "") const {
    std::string written = write_move(position, named, notation_);
    if (written.size() <= longest_move_quoted) return written;
    return fmt::format("{}the {}'s chain from {}", preposition,
                       Wording::kind(position.at(named.from).value().kind), wording_.square(named.from));
  }
  [[nodiscard]] std::string name(int ply, std::string_view preposition = "") const {
    return name(before(ply), move(ply), preposition);
  }
  // "one rook with Bxa1th8", for a capture that the side to move would suffer if it passed.
  [[nodiscard]] std::string prey(const Position& position, const Move& capture) const {
    const Position passed = position.after_pass();
    const Counts lost = material_change(passed, std::span(&capture, 1)).lost[index(position.side_to_move())];
    return fmt::format("{} with {}", lost[index(Kind::King)] > 0 ? "the king" : pieces_text(lost),
                       name(passed, capture));
  }
  // "12... 15-19", as it stands in the line.
  [[nodiscard]] std::string numbered(int ply) const {
    const std::string named = name(ply);
    return named.starts_with("the ") ? named : move_number_text(before(ply)) + " " + named;
  }
  // " with Nf6 two moves later", unless it is the first move.
  [[nodiscard]] std::string by_move(int ply) const {
    return ply == 0 ? "" : fmt::format(" with {}{}", name(ply), how_soon(ply));
  }
  [[nodiscard]] std::string at_the_end() const {
    return last_ply() == 0 ? "" : fmt::format(" once {} is played", numbered(last_ply()));
  }

  // "Red gives one man and takes two".
  [[nodiscard]] std::string takings(Side us, const Counts& given, const Counts& taken, bool is_free) const {
    const std::vector<Kind> kinds = kinds_among(given);
    if (kinds.empty())
      return fmt::format("{} takes {}{}", side(us), pieces_text(taken), is_free ? " for nothing" : "");
    const bool is_one_kind = kinds.size() == 1 && kinds == kinds_among(taken);
    return fmt::format("{} gives {}{} and takes {}", side(us), pieces_text(given),
                       kinds.size() > 1 ? "," : "",
                       is_one_kind ? number_word(taken[index(kinds.front())]) : pieces_text(taken));
  }

  [[nodiscard]] std::string chance(claim::Stake stake) const {
    using enum claim::Stake;
    const std::string_view other = side(opponent(mover(0)));
    switch (stake) {
      case Win: return "a forced win";
      case Material: return "a chance to win material";
      case MoreMaterial: return "a chance to win more";
      case Kinging: return fmt::format("a chance to get a {} through", unit());
      case KingAttack: return "a chance to attack the king";
      case BackRow: return fmt::format("a chance to open {}'s back row", other);
      case Trap: return fmt::format("a chance to shut in one of {}'s pieces", other);
      case Moves: return fmt::format("a chance to leave {} short of safe moves", other);
      case Centre: return "a chance to take the centre";
      case Development: break;
    }
    return "a chance to get ahead in development";
  }

  [[nodiscard]] std::string saving(claim::Stake stake) const {
    using enum claim::Stake;
    switch (stake) {
      case Material: return "loses no material";
      case MoreMaterial: return "loses less";
      case Kinging: return fmt::format("lets no {} through for now", unit());
      case KingAttack: return "keeps its king from attack for now";
      case BackRow: return "keeps its back row";
      default: return "plays on";
    }
  }

  [[nodiscard]] std::string moves_left(const claim::MovesRunOut& claim) const {
    return fmt::format(
        "after {}, {} offers a jump", numbered(claim.ply),
        claim.safe_moves == 0 ? "every move" : "every move but " + number_word(claim.safe_moves));
  }

  std::span<const Move> line_;
  const Wording& wording_;
  Notation notation_;
  std::vector<Position> positions_;
};

}  // namespace

std::string claims_text(const Position& position, const Grounds& grounds, const Wording& wording,
                        Notation notation) {
  const ClaimWriter writer(position, grounds.line, wording, notation);
  std::string words = std::visit(writer, grounds.claims.front());
  for (const Claim& cause : std::span(grounds.claims).subspan(1)) words += " " + writer.cause(cause);
  return words;
}

}  // namespace hopscope::ai
