#include "ai/openings/names.hpp"

#include <map>

#include "embedded/opening_names.hpp"
#include "embedded/openings.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

History checkers_opening(std::string_view moves) {
  return History::read(Position::start(Game::Checkers), moves).value();
}

Opening opening_at(const Position& position) {
  static const std::map<PositionKey, Opening> openings = [] {
    std::map<PositionKey, Opening> known;
    for (const History& ballot : checkers_ballots()) known[ballot.position().key()].ballot = &ballot;
    for (const std::string_view line : text::split(text::trimmed(embedded::opening_names()[0].bytes), '\n')) {
      const std::size_t colon = line.find(':');
      known[checkers_opening(line.substr(colon + 1)).position().key()].name = line.substr(0, colon);
    }
    return known;
  }();
  const auto found = openings.find(position.key());
  return found == openings.end() ? Opening() : found->second;
}

}  // namespace

const std::vector<History>& checkers_ballots() {
  static const std::vector<History> ballots = [] {
    std::vector<History> read;
    for (const std::string_view line : text::split(text::trimmed(embedded::openings().front().bytes), '\n'))
      read.push_back(checkers_opening(line));
    return read;
  }();
  return ballots;
}

std::string_view opening_formed_by(const Position& position) { return opening_at(position).name; }

Opening opening_of(const History& line) {
  Opening opening;
  for (int ply = 0; ply <= line.plies(); ++ply) {
    const Opening here = opening_at(line.position(ply));
    if (!here.name.empty()) opening.name = here.name;
    if (here.ballot != nullptr) opening.ballot = here.ballot;
  }
  return opening;
}

}  // namespace hopscope::ai
