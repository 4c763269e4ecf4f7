// UTF-8 text with a caret, a selection and edits to undo. Places are counted in bytes, and an edit never
// touches a byte outside its own range.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hopscope::ui {

// Where the character that byte `at` belongs to begins.
std::size_t character_start(std::string_view utf8, std::size_t at);
std::size_t previous_character(std::string_view utf8, std::size_t at);
std::size_t next_character(std::string_view utf8, std::size_t at);

class TextEditor {
 public:
  // The caret starts at the end.
  explicit TextEditor(std::string text = {})
      : text_(std::move(text)), caret_(text_.size()), anchor_(caret_) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t caret() const { return caret_; }
  [[nodiscard]] std::size_t selection_start() const { return std::min(caret_, anchor_); }
  [[nodiscard]] std::size_t selection_end() const { return std::max(caret_, anchor_); }
  [[nodiscard]] bool has_selection() const { return caret_ != anchor_; }
  [[nodiscard]] std::string selected() const;

  // The places a character or a word away from the caret.
  [[nodiscard]] std::size_t before_caret(bool by_word) const;
  [[nodiscard]] std::size_t after_caret(bool by_word) const;

  void move_to(std::size_t place, bool selecting = false);
  void select_all();
  void select_word();

  // Puts `added` in place of the selection. Letters that are typed in a row are undone together.
  void insert(std::string_view added);
  // Takes out the selection or, with none, all from the caret to `place`.
  void erase_to(std::size_t place);
  void undo() { step(undone_by_, redone_by_); }
  void redo() { step(redone_by_, undone_by_); }

 private:
  // Puts `text` in place of `length` bytes.
  struct Edit {
    std::size_t at = 0;
    std::size_t length = 0;
    std::string text;
  };

  // Returns the edit that undoes it.
  Edit apply(const Edit& edit);
  void step(std::vector<Edit>& source, std::vector<Edit>& sink);

  std::string text_;
  std::size_t caret_;
  std::size_t anchor_;  // the other end of the selection
  std::vector<Edit> undone_by_;
  std::vector<Edit> redone_by_;
  bool is_in_a_word_ = false;  // the last thing done was to type a part of one
};

}  // namespace hopscope::ui
