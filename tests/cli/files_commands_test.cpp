#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "rules/basics/text.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

// A fault may be worded in any way, so long as it is not "ok".
std::string without_fault_wording(const std::string& line) {
  return line.ends_with("\tok") ? line : line.substr(0, line.rfind('\t')) + "\tfault";
}

void check_against_table(const Printed& printed, const std::filesystem::path& table_path) {
  std::ifstream table(table_path);
  std::vector<std::string> expected;
  for (std::string line; std::getline(table, line);) expected.push_back(without_fault_wording(line));
  std::vector<std::string> found = printed.lines();
  for (std::string& line : found) line = without_fault_wording(line);
  CHECK_FALSE(expected.empty());
  CHECK(found == expected);
}

}  // namespace

TEST_CASE("check prints a line a game, and fails if any has a fault", "[files]") {
  const Printed good = run_cli({"check", "-"}, "[FEN \"B:W3:B9\"] 9-13 *");
  CHECK(good.status == 0);
  CHECK(good.out == "1\t1\tW:WK3:B13\tok\n");
  CHECK_THAT(good.err, says("game 1: The man on 3"));

  const Printed mixed = run_cli({"check", "-"}, "[FEN \"B:W32:B9\"]\n9-13 32-23 *\n[GameType \"20\"] * e4");
  CHECK(mixed.status == 1);
  REQUIRE(mixed.lines().size() == 3);
  CHECK_THAT(mixed.lines()[0], says("1\t1\tW:W32:B13\tline 2, ply 2: "));
  CHECK_THAT(mixed.lines()[1], says("2\t0\t-\tline 3: This is international"));
  CHECK_THAT(mixed.lines()[2], says("b KQkq - 0 1\tok"));
}

TEST_CASE("convert writes standard games, and copies a bad one as it stands", "[files]") {
  const Printed printed = run_cli({"convert", "-"}, "11–15 1-0\n[Event  \"B\"] 11-15  11-15 *\n");
  CHECK(printed.status == 1);
  CHECK(printed.out ==
        "[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 11-15 *\n\n[Event  \"B\"] 11-15  11-15 *\n");
  CHECK_THAT(printed.err, says("game 2 is copied as it stands"));
}

TEST_CASE("a file that cannot be read is named, with the cause", "[files]") {
  CHECK_THAT(run_cli({"check", "absent.pdn"}).err, says("absent.pdn: No such file"));
  CHECK_THAT(run_cli({"check", source_path("tests")}).err, says("Is a directory"));
  CHECK(run_cli({"convert", "-"}, "").status == 1);
}

TEST_CASE("collections give their expected results, before and after conversion", "[files][collections]") {
  namespace fs = std::filesystem;
  const char* other_folder = std::getenv("HOPSCOPE_COLLECTIONS");
  const fs::path folder = other_folder != nullptr ? other_folder : source_path("tests/data/collections");
  int files = 0;
  for (const fs::path& file : std::vector<fs::path>(fs::recursive_directory_iterator(folder), {})) {
    if (file.extension() != ".pdn") continue;
    ++files;
    CAPTURE(file);
    const Printed checked = run_cli({"check", file});
    if (file.parent_path().filename() == "other-games") {
      CHECK(checked.status == 1);
      CHECK_FALSE(checked.out.empty());
      for (const std::string& line : checked.lines()) CHECK_THAT(text::lower(line), says(file.stem()));
      continue;
    }
    const fs::path expected = fs::path(file).replace_extension(".expected.tsv");
    const std::string converted = run_cli({"convert", file}).out;
    check_against_table(checked, expected);
    check_against_table(run_cli({"check", "-"}, converted), expected);
    CHECK(run_cli({"convert", "-"}, converted).out == converted);
  }
  CHECK(files > 0);
}

}  // namespace hopscope::test
