#include "app/table/kept_records.hpp"

#include <fmt/chrono.h>

#include "app/services/local_time.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/side_names.hpp"
#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::app {

Record played_record(const TableGame& played) {
  Record record(played.history);
  if (played.history.plies() == 0) return record;
  record.set_tag("Site", own_site);
  for (const Seat seat : both_seats) {
    const std::string name = text::listed(played.movers_in(seat));
    if (!name.empty() && name != some_person)
      record.set_tag(player_tag(record.game(), played.side(seat)), name);
  }
  if (played.outcome()) record.set_tag("Result", result_text(played.outcome()));
  return record;
}

Record kept_record(const TableGame& played, KeptId id) {
  Record record = played_record(played);
  record.set_tag("Date", fmt::format("{:%Y.%m.%d}", local_time(id.begun())));
  return record;
}

std::string kept_games_text(Files& files, const Folders& folders, Game family, const std::stop_token& stop) {
  Notices unheard;  // My games reports a damaged one
  Storage storage(files, folders, Storage::Access::ReadOnly, unheard);
  std::string games;
  for (const KeptEntry& entry : list_kept_games(storage)) {
    if (stop.stop_requested()) break;
    const auto kept = same_family(entry.id.rules, family) ? load_kept_game(storage, entry.id) : std::nullopt;
    if (!kept) continue;
    Record record = kept_record(kept->game, entry.id);
    if (const auto person = kept->game.lone_person();
        person && record.tag(player_tag(family, *person)).empty())
      record.set_tag(player_tag(family, *person), "You");
    games += write_game(record) + '\n';
  }
  return games;
}

}  // namespace hopscope::app
