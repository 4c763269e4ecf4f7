// hopscope-cli ending and tables, and the cache behind them.
#include <filesystem>
#include <fstream>

#include <nlohmann/json.hpp>

#include "app/services/storage.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

nlohmann::json ending_of(const std::string& fen, const std::string& moves = "") {
  return nlohmann::json::parse(run_cli({"ending", "--json", "--fen", fen, "--moves", moves}).out);
}

std::filesystem::path cached_table(const std::string& name) {
  return app::Folders::from_environment().cache + "/endings/" + name + ".zst";
}

}  // namespace

TEST_CASE("ending gives the result of a position and of each move, the best first") {
  const nlohmann::json won = ending_of("W:W26,27:B25");
  CHECK(won["result"] == "win");
  CHECK(won["plies"] == 53);
  CHECK(won["in_this_game"] == "win");
  CHECK(won["moves"].size() == 4);
  CHECK(won["moves"][0]["plies"] == 53);
  CHECK(won["line"].size() == 53);

  const nlohmann::json drawn = ending_of("B:WK7,K16:BK8");
  CHECK(drawn["result"] == "draw");
  CHECK(drawn["plies"].is_null());
}

TEST_CASE("ending answers in a game that is over, and in one that a draw rule has ended") {
  CHECK(ending_of("B:WK1:B")["result"] == "loss");
  CHECK(ending_of("B:WK1:B")["plies"] == 0);
  CHECK(ending_of("B:W:B1")["result"] == "win");
  CHECK(ending_of("8/8/8/8/8/8/8/K6q w")["result"] == "win");
  const nlohmann::json repeated = ending_of("W:WK29,K30:BK1", "29-25 1-5 25-29 5-1 29-25 1-5 25-29 5-1");
  CHECK(repeated["result"] == "win");
  CHECK(repeated["in_this_game"] == "draw");
}

TEST_CASE("ending refuses too many pieces, and a diagram without kings") {
  const Printed start = run_cli({"ending"});
  CHECK(start.status == 1);
  CHECK(start.err.find("there are 24 pieces, and checkers endings are solved with at most 6") !=
        std::string::npos);
  CHECK(run_cli({"ending", "--fen", "8/8/8/3p4/8/4N3/8/8 w"}).status == 1);
  CHECK(run_cli({"tables", "--game", "chesskers", "--solve", "5"}).status == 1);
}

TEST_CASE("a table that is damaged, cut short or another's is solved again and never believed") {
  const std::string fen = "W:WK29,K30:BK1";
  const nlohmann::json sound = ending_of(fen);
  const std::filesystem::path file = cached_table("v1-checkers-KK-K");
  const std::uintmax_t size = std::filesystem::file_size(file);

  SECTION("a changed byte") {
    std::fstream stream(file, std::ios::in | std::ios::out | std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(size / 2));
    const int byte = stream.peek();
    stream.put(static_cast<char>(byte ^ 1));
  }
  SECTION("half a file") { std::filesystem::resize_file(file, size / 2); }
  SECTION("an empty file") { std::filesystem::resize_file(file, 0); }
  SECTION("a sound table of the same size") {
    std::filesystem::copy_file(cached_table("v1-checkers-K-KK"), file,
                               std::filesystem::copy_options::overwrite_existing);
  }
  const auto spoiled_at = std::filesystem::last_write_time(file) - std::chrono::hours(1);
  std::filesystem::last_write_time(file, spoiled_at);
  CHECK(ending_of(fen) == sound);
  CHECK(std::filesystem::file_size(file) == size);
  CHECK(std::filesystem::last_write_time(file) != spoiled_at);
}

TEST_CASE("tables counts each material, says how much room the cache takes, and clears it") {
  const Printed counts = run_cli({"tables", "--solve", "2", "--counts"});
  CHECK(counts.lines().size() == 5);
  CHECK(counts.out.find("K v K\t230\t654\t108\t") != std::string::npos);
  CHECK(std::filesystem::exists(cached_table("v1-checkers-K-K")));
  CHECK(run_cli({"tables", "--clear"}).out == "The ending tables take 0.0 MB of disk.\n");
  CHECK_FALSE(std::filesystem::exists(cached_table("v1-checkers-K-K")));
}

}  // namespace hopscope::test
