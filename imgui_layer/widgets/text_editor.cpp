#include "imgui_layer/widgets/text_editor.hpp"

#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// A slash parts the words of a path or a FEN.
bool parts_words(char byte) { return text::is_space(byte) || byte == '/'; }

}  // namespace

std::size_t character_start(std::string_view utf8, std::size_t at) {
  while (at > 0 && at < utf8.size() && continues_a_character(utf8[at])) --at;
  return at;
}

std::size_t previous_character(std::string_view utf8, std::size_t at) {
  return at > 0 ? character_start(utf8, at - 1) : 0;
}

std::size_t next_character(std::string_view utf8, std::size_t at) {
  if (at < utf8.size()) ++at;
  while (at < utf8.size() && continues_a_character(utf8[at])) ++at;
  return at;
}

std::string TextEditor::selected() const {
  return text_.substr(selection_start(), selection_end() - selection_start());
}

std::size_t TextEditor::before_caret(bool by_word) const {
  if (!by_word) return previous_character(text_, caret_);
  std::size_t at = caret_;
  while (at > 0 && parts_words(text_[at - 1])) --at;
  while (at > 0 && !parts_words(text_[at - 1])) --at;
  return at;
}

std::size_t TextEditor::after_caret(bool by_word) const {
  if (!by_word) return next_character(text_, caret_);
  std::size_t at = caret_;
  while (at < text_.size() && parts_words(text_[at])) ++at;
  while (at < text_.size() && !parts_words(text_[at])) ++at;
  return at;
}

void TextEditor::move_to(std::size_t place, bool selecting) {
  caret_ = place;
  if (!selecting) anchor_ = place;
  is_in_a_word_ = false;
}

void TextEditor::select_all() {
  move_to(0);
  move_to(text_.size(), true);
}

void TextEditor::select_word() {
  if (caret_ > 0 && !parts_words(text_[caret_ - 1])) move_to(before_caret(true));
  move_to(after_caret(true), true);
}

void TextEditor::insert(std::string_view added) {
  if (added.empty() && !has_selection()) return;
  const bool is_letter = !added.empty() && next_character(added, 0) == added.size();
  const bool joins_the_last = is_letter && is_in_a_word_;
  Edit undoing = apply({selection_start(), selection_end() - selection_start(), std::string(added)});
  if (joins_the_last) {
    undone_by_.back().length += undoing.length;
  } else {
    undone_by_.push_back(std::move(undoing));
  }
  redone_by_.clear();
  is_in_a_word_ = is_letter && !parts_words(added.front());
}

void TextEditor::erase_to(std::size_t place) {
  if (!has_selection()) move_to(place, true);
  insert({});
}

TextEditor::Edit TextEditor::apply(const Edit& edit) {
  Edit undoing{edit.at, edit.text.size(), text_.substr(edit.at, edit.length)};
  text_.replace(edit.at, edit.length, edit.text);
  move_to(edit.at + edit.text.size());
  return undoing;
}

void TextEditor::step(std::vector<Edit>& source, std::vector<Edit>& sink) {
  if (source.empty()) return;
  sink.push_back(apply(source.back()));
  source.pop_back();
}

}  // namespace hopscope::ui
