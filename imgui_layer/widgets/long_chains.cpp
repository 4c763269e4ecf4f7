#include "imgui_layer/widgets/long_chains.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/board/square.hpp"

namespace hopscope::ui {
namespace {

// Where a word gives its last landing, as in "…g2tf3" or "9x18x27". It is 0 if the word is no chain.
std::size_t last_landing_in(std::string_view word) {
  const std::size_t at = word.find_last_of("tx");
  if (at == std::string_view::npos || at < 2 || at + 1 == word.size()) return 0;
  const bool is_lettered =
      word[at] == 't' && read_algebraic(word.substr(at - 2, 2)) && read_algebraic(word.substr(at + 1, 2));
  const bool is_numbered =
      word.find('x') < at && text::is_digit(word[at - 1]) && text::is_digit(word[at + 1]);
  return is_lettered || is_numbered ? at : 0;
}

}  // namespace

std::vector<std::string> with_chain_shortened(std::string_view line) {
  const std::vector<std::string_view> words = text::words(line);
  if (words.empty()) return {};
  const std::string_view chain = std::ranges::max(words, {}, last_landing_in);
  const auto start = static_cast<std::size_t>(chain.data() - line.data());
  const std::size_t landing = start + last_landing_in(chain);

  // A head ends with a whole square, or is the chain's first sign alone. No room holds a longer one than
  // this.
  constexpr std::size_t longest_head = 240;
  std::vector<std::string> forms;
  for (std::size_t cut = std::min(landing, start + longest_head); cut-- > start + 1;) {
    if (!text::is_digit(line[cut]) && (text::is_digit(line[cut - 1]) || cut == start + 1))
      forms.push_back(fmt::format("{}…{}", line.substr(0, cut), line.substr(landing)));
  }
  return forms;
}

}  // namespace hopscope::ui
