#include "app/study/game_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <utf8.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/results.hpp"

namespace hopscope::app {
namespace {

// The small letter for a capital of Latin-1, Greek or Cyrillic, all of which take two bytes in UTF-8.
unsigned small_letter(unsigned code) {
  const auto within = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
  if (within(U'À', U'Þ') || within(U'Α', U'Ϋ') || within(U'А', U'Я')) return code + (U'а' - U'А');
  return within(U'Ѐ', U'Џ') ? code + (U'ё' - U'Ё') : code;
}

bool is_in_a_word(unsigned code) {
  if (code < 0x80) return text::is_letter(static_cast<char>(code));
  return code >= U'À' && (code < U'‐' || code > U'›');
}

}  // namespace

std::string searchable(std::string_view words) {
  enum class Run : std::uint8_t { Gap, Number, Word };
  const std::string valid = utf8::replace_invalid(text::lower(words));
  std::string plain;
  Run last = Run::Gap;
  for (auto next = valid.begin(); next != valid.end();) {
    const unsigned code = utf8::unchecked::next(next);
    const Run run = code >= '0' && code <= '9' ? Run::Number : is_in_a_word(code) ? Run::Word : Run::Gap;
    const bool starts = std::exchange(last, run) != run;
    if (run == Run::Gap) continue;
    if (starts) plain += ' ';
    if (plain.ends_with(" 0")) plain.pop_back();
    utf8::unchecked::append(small_letter(code), std::back_inserter(plain));
  }
  return plain;
}

GameWords::GameWords(std::string_view typed) : phrase_(searchable(typed) + ' ') {
  const std::string plain(typography::plain(typed));
  for (const std::string_view typed_word : text::words(plain)) {
    Word word{.text = searchable(typed_word)};
    if (const auto result = result_at(typed_word); result && result->length == typed_word.size())
      word.result = result->standard;
    if (typed_word == "*") word.result = "*";
    if (typed_word.starts_with('#')) word.number = text::whole_number(typed_word.substr(1));
    // Letters may start within a word, as in a surname with a prefix. A number may not.
    if (!word.text.empty() && !text::is_digit(word.text[1])) word.text.erase(0, 1);
    if (!word.text.empty() || !word.result.empty()) words_.push_back(std::move(word));
  }
}

GameWords::Match GameWords::match(const GameSummary& game, std::size_t number) const {
  if (words_.empty()) return Match::Words;
  const std::array names{searchable(game.first_player) + ' ', searchable(game.second_player) + ' ',
                         searchable(game.event) + ' '};
  // A small number by itself is not a month, a day or a part of the result.
  const std::string date = searchable(game.date) + ' ';
  const auto mentions = [&](const std::string& part) {
    const bool may_be_in_date = text::trimmed(part).size() > 2;
    return (may_be_in_date && date.find(part) != std::string::npos) ||
           std::ranges::any_of(names,
                               [&](const std::string& name) { return name.find(part) != std::string::npos; });
  };
  Match found = Match::Words;
  for (const Word& word : words_) {
    if (word.number && std::cmp_equal(*word.number, number + 1)) continue;
    if (!word.result.empty() && word.result == game.result) continue;
    if (word.text.empty() || !mentions(word.text)) return Match::None;
    if (text::is_digit(word.text.back()) && !mentions(word.text + ' ')) found = Match::Partial;
  }
  for (const std::string& name : names) {
    if (name.find(phrase_) != std::string::npos)
      found = std::min(found, name == phrase_ ? Match::Whole : Match::Phrase);
  }
  return found;
}

}  // namespace hopscope::app
