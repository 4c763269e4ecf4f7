// Played games as records, for Study and for files.
#pragma once

#include <stop_token>
#include <string>

#include "app/table/kept_games.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

// With its result, and the names of the programs that have moved in it.
Record played_record(const TableGame& played);
// The same, with the day on which it began.
Record kept_record(const TableGame& played, KeptId id);

// Every kept game of a family, the latest first. It only reads, and is safe in a job.
std::string kept_games_text(Files& files, const Folders& folders, Game family, const std::stop_token& stop);

}  // namespace hopscope::app
