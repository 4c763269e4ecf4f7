#include "rules/records/results.hpp"

#include <array>
#include <utility>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"

namespace hopscope {
namespace {

bool takes_a_result_from(std::string_view& text, std::string_view pattern) {
  for (const char wanted : pattern) {
    if (wanted == '-') text.remove_prefix(typography::blanks(text));
    const std::size_t length =
        wanted == '-' ? typography::one_of(text, "-:") : std::size_t{text.starts_with(wanted)};
    if (length == 0) return false;
    text.remove_prefix(length);
    if (wanted == '-') text.remove_prefix(typography::blanks(text));
  }
  return text.empty() || (!text::is_digit(text.front()) && text.front() != '-');
}

}  // namespace

std::optional<ResultText> result_at(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> spellings{
      {{"1-0", "1-0"},
       {"2-0", "1-0"},
       {"0-1", "0-1"},
       {"0-2", "0-1"},
       {"1/2-1/2", "1/2-1/2"},
       {"1-1", "1/2-1/2"},
       {"½-½", "1/2-1/2"},
       {"0.5-0.5", "1/2-1/2"},
       {"1/2", "1/2-1/2"},
       {"½", "1/2-1/2"},
       {"0-0", "0-0"}}};
  for (const auto& [spelling, standard] : spellings) {
    if (std::string_view rest = text; takes_a_result_from(rest, spelling)) {
      return ResultText{standard, text.size() - rest.size()};
    }
  }
  return std::nullopt;
}

}  // namespace hopscope
