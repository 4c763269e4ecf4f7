#include "ai/outside/uci_report.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {
namespace {

constexpr std::int64_t largest_figure = 999'999'999;  // twice this still fits an int
constexpr int most_reported_lines = 16;

using InfoWords = std::span<const std::string_view>;

InfoWords words_after(InfoWords words, std::string_view key) {
  const auto found = std::ranges::find(words, key);
  return found != words.end() ? InfoWords(found + 1, words.end()) : InfoWords();
}

std::optional<std::int64_t> number_after(InfoWords words, std::string_view key) {
  const InfoWords rest = words_after(words, key);
  return rest.empty() ? std::nullopt : text::integer(rest.front());
}

std::optional<int> figure_after(InfoWords words, std::string_view key) {
  const auto number = number_after(words, key);
  if (!number) return std::nullopt;
  return static_cast<int>(std::clamp(*number, -largest_figure, largest_figure));
}

std::optional<int> score_among(InfoWords words) {
  if (const auto moves = figure_after(words, "mate")) {
    const int plies = std::min(2 * std::abs(*moves), longest_win);
    return *moves > 0 ? win_in(plies - 1) : loss_in(plies);
  }
  const auto score = figure_after(words, "cp");
  if (!score) return std::nullopt;
  return std::clamp(*score, loss_in(longest_win + 1), win_in(longest_win + 1));
}

std::vector<Move> legal_start_of(Position position, InfoWords line) {
  std::vector<Move> moves;
  for (const std::string_view word : line.first(std::min<std::size_t>(line.size(), deepest_ply))) {
    const auto move = read_move(position, word);
    if (!move) break;
    position = position.after(*move);
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace

void UciReport::read(const Position& root, std::span<const std::string_view> words) {
  words = {words.begin(), std::ranges::find(words, "string")};
  if (const auto count = number_after(words, "nodes"); count && *count >= 0) nodes = *count;
  if (std::ranges::count(words, "lowerbound") + std::ranges::count(words, "upperbound") > 0) return;
  const int number = figure_after(words, "multipv").value_or(1);
  const std::optional<int> new_score = score_among(words);
  const std::vector<Move> moves = legal_start_of(root, words_after(words, "pv"));
  if (number == 1) {
    if (const auto reached = figure_after(words, "depth"); reached && (new_score || !score)) depth = reached;
    if (new_score) score = new_score;
    if (!moves.empty()) pv = moves;
    if (score && !pv.empty()) lines[1] = {pv, *score};
  } else if (number > 1 && number <= most_reported_lines && new_score && !moves.empty()) {
    lines[number] = {moves, *new_score};
  }
}

}  // namespace hopscope::ai
