#include "ai/audit/audit.hpp"

#include <fmt/format.h>

#include "ai/trace/import.hpp"
#include "tests/ai/audit/toy_engine.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

using FindingKind = ai::audit::Kind;

// Positions in which a small search meets each thing that the audit checks.
enum class Setting : std::uint8_t { Middle, Winning, Repeating, Quiet };
constexpr std::array all_settings{Setting::Middle, Setting::Winning, Setting::Repeating, Setting::Quiet};

struct Exercise {
  History game;
  int depth = 0;
};

// Two plies short of the quiet-ply draw.
History nearly_drawn_checkers() {
  std::string moves;
  for (int round = 0; round < 19; ++round) moves += "1-5 32-28 5-1 28-32 ";
  return history("B:WK32:BK1", moves + "1-6 32-27");
}

Exercise exercise(Game game, Setting setting) {
  const bool checkers = game == Game::Checkers;
  switch (setting) {
    case Setting::Middle:
      return checkers ? Exercise{history("B:W21,22,K27,30:B5,K10,11,12"), 5}
                      : Exercise{history("7k/6p1/8/2p5/8/8/1P6/K7 w"), 4};
    case Setting::Winning:
      return checkers ? Exercise{history("B:WK4:BK11,K15"), 6} : Exercise{history("k7/8/1K6/8/8/8/8/8 b"), 5};
    case Setting::Repeating:
      return {checkers ? history("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28")
                       : history("7k/8/8/8/8/8/8/K7 w", "a1a2 h8h7 a2a1 h7h8 a1a2 h8h7"),
              3};
    case Setting::Quiet: break;
  }
  return {checkers ? nearly_drawn_checkers() : history("7k/8/8/8/8/8/8/K7 w - - 98 60"), 3};
}

ai::audit::Findings audit_of(const std::string& json) {
  return ai::audit::examine(ai::read_trace(json).value());
}

std::string told(const ai::audit::Findings& findings, ai::audit::Grade grade) {
  std::string all;
  for (const ai::audit::Finding& finding : findings.all()) {
    if (finding.grade == grade)
      all +=
          fmt::format("{} at {}: {}\n", facts(finding.kind).id, finding.nodes.front(), finding.texts.front());
  }
  return all;
}
std::string faults_in(const ai::audit::Findings& findings) { return told(findings, ai::audit::Grade::Fault); }
std::string doubts_in(const ai::audit::Findings& findings) { return told(findings, ai::audit::Grade::Doubt); }

std::string toy_faults(const Exercise& task, const ToyStyle& style) {
  return faults_in(audit_of(toy_trace(task.game, task.depth, style)));
}

// A root of checkers' first position, where only 9-13 and 9-14 may be played.
std::string two_move_trace(const std::string& root) {
  return R"({"version": 1, "settings": {"only": "9-13 9-14"}, "tree": {"depth": 1, )" + root + "}}";
}

}  // namespace

TEST_CASE("each planted bug is the first fault that the audit names, in both games", "[audit]") {
  struct Planted {
    Bug bug;
    FindingKind kind;
    Setting setting = Setting::Middle;
  };
  using enum FindingKind;
  const Planted planted =
      GENERATE(values<Planted>({{Bug::MovesOutOfTurn, IllegalMove},
                                {Bug::SkipsLastMove, MissingMove},
                                {Bug::ForgetsToNegate, WrongScore},
                                {Bug::ReturnsLastScore, WrongScore},
                                {Bug::KeepsWindowUnswapped, WrongWindow},
                                {Bug::CutsAtAlpha, EarlyCutoff},
                                {Bug::CutsOnlyAboveBeta, MissedCutoff},
                                {Bug::SkipsSecondSearch, MissedResearch},
                                {Bug::KeyIgnoresPieces, TablePosition},
                                {Bug::TableIgnoresDepth, TableDepth},
                                {Bug::TableIgnoresBound, TableBound},
                                {Bug::TableKeepsDistance, TableDistance, Setting::Winning},
                                {Bug::TableNegatesScore, TableScore},
                                {Bug::EndsGameEarly, FalseEnd, Setting::Repeating},
                                {Bug::LoserWins, WrongResult, Setting::Winning},
                                {Bug::KeepsOldLines, FalseDraw},
                                {Bug::IgnoresRepetition, MissedDraw, Setting::Repeating},
                                {Bug::DrawsQuietEarly, FalseDraw, Setting::Quiet},
                                {Bug::IgnoresQuietPlies, MissedDraw, Setting::Quiet},
                                {Bug::EvaluationDrifts, TwoEvaluations}}));
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    const std::string faults =
        toy_faults(exercise(game, planted.setting),
                   {.null_windows = planted.bug == Bug::SkipsSecondSearch, .bug = planted.bug});
    CAPTURE(facts(game).id, planted.bug, faults);
    CHECK(faults.substr(0, faults.find(' ')) == facts(planted.kind).id);
  }
}

TEST_CASE("a sound engine gets no fault, whatever its techniques", "[audit]") {
  const std::vector<ToyStyle> styles{
      {},
      {.fails_hard = true, .aspires = true, .quiesces = true},
      {.null_windows = true, .reduces = true, .quiesces = true},
      {.fails_hard = true, .null_windows = true, .passes = true, .recorded_plies = 2},
      {.aspires = true, .passes = true, .table_narrows = true}};
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    for (const Setting setting : all_settings) {
      const Exercise task = exercise(game, setting);
      for (const ToyStyle& style : styles) {
        CAPTURE(facts(game).id, setting, &style - styles.data());
        CHECK_THAT(toy_faults(task, style), Catch::Matchers::Equals(""));
      }
    }
  }
}

TEST_CASE("Hopscope's own search gets no finding, with any one technique off or alone", "[audit]") {
  std::vector<ai::SearchSettings> all{
      {.nodes = 1500}, {.nodes = 1500, .noise = 30}, {.nodes = 1500, .lines = 3}};
  for (const ai::TechniqueFacts& each : ai::all_techniques) {
    all.push_back({.nodes = 600, .techniques = ai::Techniques::all().without(each.technique)});
    all.push_back({.nodes = 300, .techniques = ai::Techniques::plain_alpha_beta().with(each.technique)});
  }
  for (const Game game : all_games) {
    for (std::size_t number = 0; number < all.size(); ++number) {
      const History played = number % 2 == 0 || game == Game::ChesskersClub
                                 ? random_history(game, number, 12)
                                 : exercise(game, Setting::Winning).game;
      const ai::audit::Findings findings = ai::audit::examine(ai::trace_search(played, all[number]));
      CAPTURE(facts(game).id, number);
      CHECK_THAT(faults_in(findings) + doubts_in(findings), Catch::Matchers::Equals(""));
    }
  }
}

// Run by name. docs/audit.md quotes it.
TEST_CASE("no mix of sound techniques raises a false alarm in random games", "[.][false alarms]") {
  int traces = 0;
  int doubted = 0;
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    for (unsigned mix = 0; mix < 256; ++mix) {
      const auto on = [&](unsigned place) { return (mix >> place & 1U) != 0; };
      const ToyStyle style{on(0), on(1), on(2), on(3), on(4), on(5), on(6), on(7) ? 2U : 100U};
      const Exercise task = game == Game::Checkers
                                ? Exercise{random_history(game, mix, static_cast<int>(mix % 70)), 5}
                                : exercise(game, all_settings[mix % 7 % 4]);
      const ai::audit::Findings findings = audit_of(toy_trace(task.game, task.depth, style));
      CAPTURE(facts(game).id, mix);
      CHECK_THAT(faults_in(findings), Catch::Matchers::Equals(""));
      ++traces;
      doubted += findings.all().empty() ? 0 : 1;
    }
  }
  WARN(fmt::format("{} traces, {} with a doubt", traces, doubted));
}

TEST_CASE("a finding gives the numbers, and marks its node and those above", "[audit]") {
  const ai::Trace trace = ai::read_trace(two_move_trace(R"("score": 5, "children": [
      {"move": "9-13", "score": -5}, {"move": "9-14", "alpha": 5, "score": 9}])"))
                              .value();
  const ai::audit::Findings findings = ai::audit::examine(trace);
  CHECK(faults_in(findings) ==
        "wrong-window at 3: Its window is (5, +∞). Its parent's stood at (5, +∞), which gives (-∞, -5).\n");
  CHECK(ai::audit::line_to(trace, 3) == std::vector<std::string>{"9-14"});
  CHECK(findings.within(*trace.find(1)) == ai::audit::Grade::Fault);
  CHECK_FALSE(findings.at(*trace.find(1)));
  CHECK_FALSE(findings.within(*trace.find(2)));
}

TEST_CASE("what a technique could explain is only a doubt", "[audit]") {
  const ai::audit::Findings wide =
      audit_of(two_move_trace(R"("alpha": -9, "beta": 9, "score": 5, "children": [
      {"move": "9-13", "alpha": -9, "beta": 9, "score": -5}, {"move": "9-14", "alpha": -9, "beta": 9, "score": 0}])"));
  CHECK(faults_in(wide).empty());
  CHECK_THAT(doubts_in(wide), says("A wider one is safe"));
}

TEST_CASE("repeats are grouped, and what comes of a fault is put after it", "[audit]") {
  const Exercise task = exercise(Game::Checkers, Setting::Middle);
  const ai::audit::Findings findings =
      audit_of(toy_trace(task.game, task.depth, {.bug = Bug::ForgetsToNegate}));
  CHECK(findings.all().front().nodes.size() > 10);
  const auto cutoffs = std::ranges::find(findings.all(), FindingKind::EarlyCutoff, &ai::audit::Finding::kind);
  REQUIRE(cutoffs != findings.all().end());
  CHECK(cutoffs->follows == FindingKind::WrongScore);
}

TEST_CASE("a sound trace that is cut off anywhere opens, and has no fault", "[audit]") {
  const std::string json = toy_trace(history("B:WK32:BK1"), 2, {});
  for (std::size_t length = json.find("\"id\""); length <= json.rfind('}'); ++length) {
    const ai::audit::Findings findings = audit_of(json.substr(0, length));
    CAPTURE(length);
    REQUIRE_THAT(faults_in(findings), Catch::Matchers::Equals(""));
    REQUIRE(findings.all().front().kind == FindingKind::Truncated);
  }
}

}  // namespace hopscope::test
