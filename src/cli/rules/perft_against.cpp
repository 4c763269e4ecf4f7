#include "cli/rules/perft_against.hpp"

#include <fmt/format.h>

#include "ai/outside/perft_check.hpp"
#include "cli/flags/json_output.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

using PerftEntries = std::vector<ai::PerftDifference::Entry>;

std::string account_of(const ai::PerftDifference& difference, const std::vector<std::string>& way) {
  constexpr std::size_t most_told = 20;
  std::string account = fmt::format("The engine differs from the rules {}, in {}",
                                    way.empty() ? "at once" : fmt::format("after {}", fmt::join(way, " ")),
                                    difference.game.position().fen());
  const auto tell = [&](std::string_view word, const PerftEntries& entries) {
    for (const auto& [move, rule] : std::span(entries).first(std::min(entries.size(), most_told)))
      account += fmt::format("\n{} {}: {}", word, text::quoted(move), rule);
    if (entries.size() > most_told)
      account += fmt::format("\n{}: {} more", word, text::grouped(entries.size() - most_told));
  };
  tell("missing", difference.missing);
  tell("extra", difference.extra);
  return difference.miscount.empty() ? account : account + "\n" + difference.miscount;
}

Json moves_of(const PerftEntries& entries) {
  Json moves = Json::array();
  for (const ai::PerftDifference::Entry& entry : entries) moves.push_back(entry.move);
  return moves;
}

}  // namespace

Result<Status> compare_perft(ai::UciEngine& engine, const History& game, int depth, bool json,
                             const Console& console) {
  const auto checked = ai::check_perft(engine, game, depth);
  if (!checked) return fail(checked.error());
  if (!*checked) {
    json ? print_json({{"agrees", true}}, console)
         : console.print(fmt::format("The engine agrees with the rules to depth {}.", depth));
    return Status::Done;
  }
  const ai::PerftDifference& difference = **checked;
  const std::vector<std::string> way =
      write_moves(game.position(), difference.game.moves().subspan(game.plies()));
  const std::string account = account_of(difference, way);
  json ? print_json({{"agrees", false},
                     {"fen", difference.game.position().fen()},
                     {"moves", way},
                     {"missing", moves_of(difference.missing)},
                     {"extra", moves_of(difference.extra)},
                     {"text", account}},
                    console)
       : console.print(account);
  return Status::BadInput;
}

}  // namespace hopscope::cli
