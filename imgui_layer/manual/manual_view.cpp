#include "imgui_layer/manual/manual_view.hpp"

#include <algorithm>
#include <array>

#include "imgui_layer/manual/manual_pages.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float manual_width = 760;
constexpr float height_around_page = 170;
// In the order of `ModeId`.
constexpr std::array<std::string_view, 4> page_of_mode{"playing.md", "study.md", "learning.md", "coach.md"};

std::optional<int> page_numbered(std::string_view file) {
  const auto found = std::ranges::find(manual_pages(), file, &ManualPage::file);
  if (found == manual_pages().end()) return std::nullopt;
  return static_cast<int>(found - manual_pages().begin());
}

void draw_manual_block(const ManualBlock& block) {
  switch (block.kind) {
    case ManualBlock::Kind::Heading: ImGui::Spacing(); return wrapped(block.text, {.font = Font::Heading});
    case ManualBlock::Kind::Code: return wrapped(block.text, {Font::Mono, Tone::Muted});
    case ManualBlock::Kind::Paragraph: return wrapped(block.text);
    case ManualBlock::Kind::Item: break;
  }
  if (!block.lead.empty()) wrapped(block.lead, {.font = Font::Strong});
  ImGui::Indent(px(size::indent));
  wrapped(block.text);
  ImGui::Unindent(px(size::indent));
}

class ManualView final : public View {
 public:
  explicit ManualView(const app::BoardState& board) : board_(board) {}

  void menu(MenuId menu) override {
    if (menu == MenuId::Help && menu_item("Manual", {.shortcut = "Shift+F1"})) open();
  }

  void keys_and_dialogs() override {
    if (take_once(Key::F1, with_shift)) open();
    const Dialog dialog("Manual", is_open_, px(manual_width));
    if (!dialog) return;
    std::vector<std::string_view> titles;
    for (const ManualPage& page : manual_pages()) titles.emplace_back(page.title);
    combo("Page of the manual", titles, page_, full_width);
    const Id id(page_);
    if (begin_child("page", {0, safe_area().GetHeight() - px(height_around_page)})) draw_page();
    ImGui::EndChild();
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Window", "Shift+F1", "The manual"}};
  }

 private:
  void open() {
    page_ = page_numbered(page_of_mode[static_cast<std::size_t>(board_.mode().id())]).value();
    is_open_ = true;
  }

  void draw_page() {
    for (int number = 0; const ManualBlock& block : manual_pages()[page_].blocks) {
      draw_manual_block(block);
      const Flow flow;
      for (const std::string& file : block.links) {
        const Id id(number++);
        const std::optional<int> other = page_numbered(file);
        if (other && link("See: " + manual_pages()[*other].title)) page_ = *other;
      }
    }
  }

  const app::BoardState& board_;
  int page_ = 0;
  bool is_open_ = false;
};

}  // namespace

std::unique_ptr<View> make_manual_view(const app::BoardState& board) {
  return std::make_unique<ManualView>(board);
}

}  // namespace hopscope::ui
