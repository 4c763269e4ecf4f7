// The sentence and the label for each reason that a move is refused.
#include <fmt/core.h>

#include "rules/wording.hpp"

namespace hopscope {
namespace {

std::string_view how_it_steps(Kind kind) {
  switch (kind) {
    case Kind::Pawn: return "A pawn steps one square straight ahead, or two from its second rank";
    case Kind::Knight: return "A knight moves two squares one way and one square across";
    case Kind::Bishop: return "A bishop moves along the diagonals";
    case Kind::Rook: return "A rook moves along its rank or file";
    case Kind::Queen: return "A queen moves along a rank, file or diagonal";
    case Kind::King: return "A king steps one square in any direction";
    case Kind::Man: return "A man steps one square diagonally forward";
    case Kind::KingedMan: break;
  }
  return "A king steps one square along any diagonal";
}

std::string_view how_it_hops(Kind kind, Game game) {
  constexpr PerGame<bool> turns_freely{false, false, true};
  const bool club = turns_freely[game];
  switch (kind) {
    case Kind::Pawn: return "a pawn hops over a neighbour on a forward diagonal";
    case Kind::Knight: return "a knight hops over a piece a knight's move away";
    case Kind::Bishop:
      return club ? "a bishop hops along the diagonals"
                  : "a bishop hops along a diagonal, and after its first hop only forward";
    case Kind::Rook:
      return club ? "a rook hops along ranks and files"
                  : "a rook hops along a rank or file, and then keeps that direction";
    case Kind::Queen: return "a queen hops as a bishop or as a rook, and goes on as the one that it began as";
    case Kind::King:
      return club ? "a king hops over a neighbour"
                  : "a king hops over a neighbour, and goes on as a bishop or a rook would after that hop";
    case Kind::Man: return "a man jumps a neighbour diagonally forward, never backward";
    case Kind::KingedMan: break;
  }
  return "a king jumps a neighbour on any diagonal";
}

}  // namespace

std::string Wording::refusal(const Refusal& refusal) const {
  const std::string_view verb = facts(game_).capture_verb;
  const std::string_view name = kind(refusal.piece.kind);
  const std::string from = square(refusal.from);
  const std::string there = square(refusal.square);
  const std::string cannot_hop = fmt::format("The {} on {} cannot {} {}", name, from, verb, there);

  switch (refusal.reason) {
    case Reason::GameIsOver: return "The game is over.";
    case Reason::NoPiece: return fmt::format("There is no piece on {}.", there);
    case Reason::NotYourPiece:
      return fmt::format("That is {} on {}, and it is {}'s turn.", piece(refusal.piece), there,
                         side(opponent(refusal.piece.side)));
    case Reason::PieceCannotMove: return fmt::format("The {} on {} has no move.", name, from);
    case Reason::JumpIsForced:
      return fmt::format("A player who can jump must jump. The {} on {} can.",
                         count(refusal.squares) == 1 ? "piece" : "pieces", squares(refusal.squares));
    case Reason::NotItsStep:
      return fmt::format("{}, so it cannot go from {} to {}.", how_it_steps(refusal.piece.kind), from, there);
    case Reason::ForwardOnly: return fmt::format("A {} never moves backward.", name);
    case Reason::StepNeverWraps: return "A move that captures nothing never crosses an edge.";
    case Reason::PathBlocked: return fmt::format("The piece on {} is in the way.", there);
    case Reason::SquareTaken:
      return fmt::format("There is a piece on {}. To take a piece, {} it to an empty square.", there, verb);
    case Reason::CastlingRightLost:
      return fmt::format("Castling needs an unmoved king and an unmoved rook on {}.", there);
    case Reason::PromotionNeeded:
      return fmt::format("A pawn that lands on {} must become a queen, rook, bishop or knight.", there);
    case Reason::NoPromotion: return "Only a pawn that lands on its last rank promotes.";
    case Reason::NothingToHop: return fmt::format("There is nothing on {} to {}.", there, verb);
    case Reason::OwnPiece: return cannot_hop + ": only enemy pieces can be jumped.";
    case Reason::OutOfReach:
      return fmt::format("{}, which is out of reach: {}.", cannot_hop,
                         how_it_hops(refusal.piece.kind, game_));
    case Reason::OnlyLandingsWrap:
      return cannot_hop + ": only landings wrap, so the victim must be reached without crossing an edge.";
    case Reason::LaterHopsNeverSlide:
      return cannot_hop + ": later hops never slide, so the victim must be a neighbour.";
    case Reason::WrongDirection:
      return fmt::format("{}, which is in the wrong direction: {}.", cannot_hop,
                         how_it_hops(refusal.piece.kind, game_));
    case Reason::WrongLanding:
      return fmt::format("A hop from {} over {} lands on {}.", from, there, squares(refusal.squares, "or"));
    case Reason::LandingTaken:
      return fmt::format("The landing square {} is taken, and it must be empty.", there);
    case Reason::LandingOffBoard: return cannot_hop + ": there is no square beyond it to land on.";
    case Reason::OwnEdge:
      return fmt::format("Landing on {} would cross {}'s own edge, and nobody crosses their own edge.", there,
                         side(refusal.piece.side));
    case Reason::EnPassantFirstOnly: return "En passant is allowed only as the first hop of a move.";
    case Reason::HopStartsElsewhere:
      return fmt::format("The next hop must be made by the {} on {}.", name, from);
    case Reason::NoHopThere:
      return fmt::format("No hop leads from {} to {}.", from, there) +
             (refusal.squares != 0
                  ? fmt::format(" The {} can land on {}.", name, squares(refusal.squares, "or"))
                  : "");
    case Reason::ChainMustGoOn:
      return fmt::format("A jumping piece goes on while it has a jump: from {} to {}.", from,
                         squares(refusal.squares, "or"));
    case Reason::ChainHasEnded: break;
  }
  return chain_end(refusal.end);
}

std::string_view Wording::label(Reason reason) {
  switch (reason) {
    case Reason::JumpIsForced: return "jump is forced";
    case Reason::PathBlocked: return "path blocked";
    case Reason::OwnPiece: return "own piece";
    case Reason::WrongDirection: return "wrong direction";
    case Reason::LandingTaken: return "landing square taken";
    case Reason::LandingOffBoard: return "off the board";
    case Reason::OwnEdge: return "own edge";
    case Reason::ChainHasEnded: return "move has ended";
    default: return "not allowed";
  }
}

}  // namespace hopscope
