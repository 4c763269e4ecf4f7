#include "app/learn/library.hpp"

#include <cassert>

#include "embedded/classic_endings.hpp"
#include "embedded/lessons.hpp"
#include "embedded/rules_reference.hpp"

namespace hopscope::app {
namespace {

std::vector<Course> read_embedded_courses(std::span<const embedded::File> files) {
  std::vector<Course> courses;
  courses.reserve(files.size());
  for (const embedded::File& file : files) courses.push_back(read_course(file.bytes).value());
  return courses;
}

std::string_view rule_for_ended_chain(ChainEnd end) {
  switch (end) {
    case ChainEnd::Kinged:
    case ChainEnd::Promoted: return "promotion";
    case ChainEnd::CrossedEdge: return "crossing";
    case ChainEnd::TookKing: return "king-taken";
    case ChainEnd::NothingLeft:
    case ChainEnd::StoppedByChoice: break;
  }
  return "chains";
}

// Whether the reference has a rule for landings, and one named after each piece for how it hops.
constexpr PerFamily has_detailed_hops{false, true};
// The rule of a rule set whose later hops differ from its family's.
constexpr PerGame<std::string_view> own_later_hops{"", "", "club"};

// Both references use these ids.
std::string_view rule_id(Game game, const Refusal& refusal) {
  switch (refusal.reason) {
    case Reason::GameIsOver: return "winning";
    case Reason::NoPiece:
    case Reason::NotYourPiece: return "start";
    case Reason::PieceCannotMove:
    case Reason::NotItsStep:
    case Reason::ForwardOnly:
    case Reason::StepNeverWraps:
    case Reason::PathBlocked: return "steps";
    case Reason::JumpIsForced: return "forced";
    case Reason::CastlingRightLost: return "castling";
    case Reason::PromotionNeeded:
    case Reason::NoPromotion: return "promotion";
    case Reason::SquareTaken:
    case Reason::NothingToHop:
    case Reason::OwnPiece:
    case Reason::LandingOffBoard: return "hops";
    case Reason::LandingTaken: return has_detailed_hops[game] ? "landing" : "hops";
    case Reason::WrongDirection:
      if (!own_later_hops[game].empty() && refusal.piece.kind != Kind::Pawn) return own_later_hops[game];
      [[fallthrough]];
    case Reason::OutOfReach:
    case Reason::WrongLanding:
    case Reason::NoHopThere: return has_detailed_hops[game] ? Wording::kind(refusal.piece.kind) : "hops";
    case Reason::OnlyLandingsWrap: return "wrapping";
    case Reason::LaterHopsNeverSlide: return "later-hops";
    case Reason::OwnEdge: return "own-edge";
    case Reason::EnPassantFirstOnly: return "en-passant";
    case Reason::HopStartsElsewhere:
    case Reason::ChainMustGoOn: return "chains";
    case Reason::ChainHasEnded: break;
  }
  return rule_for_ended_chain(refusal.end);
}

}  // namespace

std::span<const Course> built_in_courses() {
  static const std::vector<Course> courses = read_embedded_courses(embedded::lessons());
  return courses;
}

const Course& rules_reference(Game game) {
  static const std::vector<Course> references = read_embedded_courses(embedded::rules_reference());
  return references.at(index(facts(game).family));
}

const Course& classic_endings(Game game) {
  static const std::vector<Course> classics = read_embedded_courses(embedded::classic_endings());
  return classics.at(index(facts(game).family));
}

std::size_t rule_broken(Game game, const Refusal& refusal) {
  const std::vector<Lesson>& rules = rules_reference(game).lessons;
  const auto found = std::ranges::find(rules, rule_id(game, refusal), &Lesson::id);
  assert(found != rules.end());
  return static_cast<std::size_t>(found - rules.begin()) % rules.size();
}

}  // namespace hopscope::app
