#include "imgui_layer/study/file_dialogs.hpp"

#include <fmt/core.h>

#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/writer.hpp"

namespace hopscope::ui {
namespace {

using FilingQuestion = app::Filing::Question;

constexpr float activity_width = 280;
constexpr float filing_question_width = 470;
constexpr float encoding_question_width = 620;
constexpr float encoding_label_width = 280;

}  // namespace

void FileDialogs::menu_items() {
  if (menu_item("New study", {.shortcut = "Ctrl+N"})) new_game();
  if (menu_item("Open…", {.shortcut = "Ctrl+O"})) pick_file_to_open();
  recent_menu();
  if (!active()) return;
  if (menu_item("Save", {.shortcut = "Ctrl+S"})) filing_.save();
  if (menu_item("Save as…", {.shortcut = "Ctrl+Shift+S"})) filing_.ask_where_to_save();
  if (menu_item("Add a game to this file", {.enabled = study_.editor() == nullptr})) study_.add_game();
}

void FileDialogs::take_keys() {
  if (take_once(Key::N, with_ctrl)) new_game();
  if (take_once(Key::O, with_ctrl)) pick_file_to_open();
  if (active() && take_once(Key::S, with_ctrl)) filing_.save();
  if (active() && take_once(Key::S, with_ctrl_shift)) filing_.ask_where_to_save();
}

void FileDialogs::draw() {
  draw_unsaved_question();
  draw_changed_question();
  draw_encoding_question();
  draw_utf8_question();
  draw_picker();
}

void FileDialogs::draw_activity(const Rect& board) {
  const auto activity = filing_.activity();
  if (!activity) return;
  const Card card("activity", board.GetCenter(), {0.5F, 0.5F}, px(activity_width));
  elided(activity->label, {.font = Font::Strong});
  gauge("Progress", activity->progress);
  if (activity->can_stop && button("Stop")) filing_.stop_opening();
}

void FileDialogs::open(const std::string& path) {
  deps_.navigation.choose_mode(app::ModeId::Study);
  filing_.open(path);
}

void FileDialogs::new_game() { deps_.navigation.open_in_study(Record(Position::start(deps_.board.game()))); }

void FileDialogs::pick_file_to_open() {
  const std::vector<std::string>& recent = filing_.recent_files();
  picker_is_saving_ = false;
  picker_.ask({FileRequest::Purpose::Open,
               "Open a game file",
               {"pdn", "pgn", "txt"},
               recent.empty() ? "" : recent.front()});
}

void FileDialogs::recent_menu() {
  const Menu menu("Open recent", !filing_.recent_files().empty());
  if (!menu) return;
  for (const std::string& path : filing_.recent_files()) {
    const Id id(path);
    if (menu_item(app::file_name(path))) open(path);
    tooltip(path);
  }
}

void FileDialogs::draw_picker() {
  // One dialog has to have closed before the next can open.
  if (filing_.question() == FilingQuestion::WhereToSave && !picker_.is_open() && !popup_open()) {
    const app::Document& document = study_.document();
    const std::string extension(file_extension(document.record().game()));
    picker_is_saving_ = true;
    picker_.ask({FileRequest::Purpose::Save,
                 "Save the games",
                 {extension},
                 document.origin() ? document.origin()->path : "study." + extension});
  }
  const bool was_open = picker_.is_open();
  if (const auto path = picker_.draw()) {
    picker_is_saving_ ? filing_.save_as(*path) : open(*path);
  } else if (was_open && !picker_.is_open() && picker_is_saving_) {
    filing_.cancel();
  }
}

void FileDialogs::ask(FilingQuestion question, std::string_view title, float width,
                      const std::function<void()>& content) {
  bool asked = filing_.question() == question;
  if (const Dialog dialog{title, asked, px(width)}) {
    content();
    asked = asked && filing_.question() == question;
  }
  if (!asked && filing_.question() == question) filing_.cancel();
}

void FileDialogs::draw_unsaved_question() {
  ask(FilingQuestion::Unsaved, "Save your work?", filing_question_width, [&] {
    const app::Document& document = study_.document();
    wrapped(document.origin() ? fmt::format("Your changes to {} have not been saved.", document.name())
                              : "The game in Study has not been saved.");
    ImGui::Spacing();
    const Flow flow;
    if (button("Save", {.kind = ButtonKind::Primary}) || take_once(Key::Enter)) filing_.save();
    if (button("Discard", {.kind = ButtonKind::Danger})) filing_.discard();
    if (button("Cancel")) filing_.cancel();
  });
}

void FileDialogs::draw_changed_question() {
  ask(FilingQuestion::ChangedOnDisk, "The file has changed", filing_question_width, [&] {
    wrapped(fmt::format(
        "Another program has changed {} since it was opened here. Saving over it would lose those changes.",
        study_.document().name()));
    ImGui::Spacing();
    const Flow flow;
    if (button("Save as…", {.kind = ButtonKind::Primary}) || take_once(Key::Enter))
      filing_.ask_where_to_save();
    if (button("Save over it", {.kind = ButtonKind::Danger})) filing_.overwrite();
    if (button("Cancel")) filing_.cancel();
  });
}

void FileDialogs::draw_encoding_question() {
  ask(FilingQuestion::WhichEncoding, "Which of these reads right?", encoding_question_width, [&] {
    const app::Filing::EncodingProblem& problem = filing_.encoding_problem();
    wrapped(
        fmt::format("{} does not say how its letters are stored. Choose the row that spells them right, and "
                    "the file will be saved that way too.",
                    app::file_name(problem.path)));
    wrapped(text::capitalised(problem.fault.message()) + '.', small_print);
    int row = 0;
    for (const app::EncodingChoice& choice : problem.choices) {
      const Press press = list_row(row++, choice.encoding);
      const Rect inner = inset(press.rect, px(size::leading));
      const float split = inner.Max.x - std::min(px(encoding_label_width), inner.GetWidth() / 2);
      text_in({inner.Min.x, inner.Min.y, split, inner.Max.y}, choice.preview);
      text_in({split, inner.Min.y, inner.Max.x, inner.Max.y},
              fmt::format("{} · {}", choice.label, choice.encoding), small_print, 1);
      if (press.clicked) filing_.open_as(choice.encoding);
    }
    if (button("Cancel")) filing_.cancel();
  });
}

void FileDialogs::draw_utf8_question() {
  ask(FilingQuestion::NeedsUtf8, "Save in UTF-8?", filing_question_width, [&] {
    wrapped(
        fmt::format("Nothing is saved yet: {}. UTF-8 has every character, though an old program may show its "
                    "accents wrongly.",
                    filing_.encoding_problem().fault.cause));
    ImGui::Spacing();
    const Flow flow;
    if (button("Save in UTF-8", {.kind = ButtonKind::Primary}) || take_once(Key::Enter))
      filing_.save_in_utf8();
    if (button("Cancel")) filing_.cancel();
  });
}

}  // namespace hopscope::ui
