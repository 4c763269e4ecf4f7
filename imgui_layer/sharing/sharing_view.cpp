#include "imgui_layer/sharing/sharing_view.hpp"

#include <fmt/core.h>

#include "app/sharing/backup.hpp"
#include "app/sharing/site.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

class SharingView final : public LinkCopier {
 public:
  explicit SharingView(SharingDeps deps) : deps_(std::move(deps)) {}

  void take_input(const Frame& frame) override {
    if (frame.opened_link) open_link(*frame.opened_link);
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::File) return;
    if (menu_item("Copy link", {.shortcut = "Ctrl+L"})) copy_link();
    if (!deps_.window.site_address()) {
      if (menu_item("Open the copied link")) open_copied_link();
      if (menu_item("Site for links…")) ask_for_site(deps_.link_to_view());
    }
    const std::string extension(app::backup_extension);
    if (menu_item("Back up all my data…"))
      backup_picker_.ask(
          {FileRequest::Purpose::Save, "Back up all your data", {extension}, "my-data." + extension});
    if (menu_item("Load a backup…")) load_picker_.ask({.title = "Load a backup", .extensions = {extension}});
  }

  void keys_and_dialogs() override {
    if (take_once(Key::L, with_ctrl)) copy_link();
    site_dialog();
    if (const auto path = backup_picker_.draw()) write_backup(*path);
    if (const auto path = load_picker_.draw()) load_backup(*path);
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Window", "Ctrl+L", "Copy a link to what is on the board"}};
  }

  bool open_file(const std::string& path) override {
    const bool is_backup = text::lower(path).ends_with(fmt::format(".{}", app::backup_extension));
    if (is_backup) load_backup(path);
    return is_backup;
  }

  void copy(app::Link link) override {
    const std::string site = deps_.window.site_address().value_or(deps_.settings.get(app::site_for_links));
    if (site.empty()) return ask_for_site(std::move(link));
    const auto fragment = app::write_link(link);
    if (!fragment) {
      return deps_.notices.report(fmt::format("No link was copied: {}. Save the {} and send its file.",
                                              fragment.error().message(), link.lessons ? "lesson" : "game"));
    }
    ImGui::SetClipboardText((site + '#' + *fragment).c_str());
    deps_.notices.tell("The link is copied.");
  }

 private:
  void copy_link() { copy(deps_.link_to_view()); }

  void open_link(std::string_view fragment) {
    if (const auto opened = app::read_link(fragment).and_then(deps_.follow_link); !opened)
      deps_.notices.report("The link could not be opened. " + text::capitalised(opened.error().message()));
  }

  void open_copied_link() {
    const char* const copied = ImGui::GetClipboardText();
    const std::string_view address = text::trimmed(copied != nullptr ? copied : "");
    const std::size_t hash = address.find('#');
    if (hash == std::string_view::npos)
      return deps_.notices.report("The clipboard holds no link to a position or a lesson.");
    open_link(address.substr(hash + 1));
  }

  void ask_for_site(app::Link link) {
    waiting_link_ = std::move(link);
    typed_site_ = deps_.settings.get(app::site_for_links);
    site_open_ = true;
  }

  void site_dialog() {
    const Dialog dialog("Site for links", site_open_);
    if (!dialog) return;
    wrapped("A link opens in the browser, so it needs the address of a site that serves Hopscope.");
    const bool entered =
        text_field("Site address", typed_site_, {.hint = "https://…", .focus = ImGui::IsWindowAppearing()})
            .entered;
    const std::string site(text::trimmed(typed_site_));
    const Flow flow;
    const bool chosen = button("Use it, and copy a link",
                               {.kind = ButtonKind::Primary, .enabled = app::is_site_address(site)});
    if ((chosen || entered) && app::is_site_address(site)) {
      deps_.settings.set(app::site_for_links, site);
      site_open_ = false;
      copy(std::move(waiting_link_));
    }
    if (button("Cancel")) site_open_ = false;
  }

  void write_backup(const std::string& path) {
    const auto written = deps_.write_backup().and_then(
        [&](const std::string& bytes) { return deps_.files.write(path, bytes); });
    if (!written)
      return deps_.notices.report(fmt::format("No backup was made. {}.", written.error().message()));
    deps_.notices.tell(fmt::format("Your games, progress and settings are in {}.", app::file_name(path)));
  }

  void load_backup(const std::string& path) {
    const auto loaded = deps_.files.read(path, app::largest_backup).and_then([&](const std::string& bytes) {
      return deps_.load_backup(bytes).map_error(
          [&](const Fault& fault) { return fault.within(app::file_name(path)); });
    });
    if (!loaded)
      return deps_.notices.report(fmt::format("The backup was not loaded. {}.", loaded.error().message()));
    deps_.notices.tell("The backup's games and progress are added to yours, and its settings are in use.");
  }

  SharingDeps deps_;
  FilePicker backup_picker_{deps_.files};
  FilePicker load_picker_{deps_.files};
  app::Link waiting_link_;
  std::string typed_site_;
  bool site_open_ = false;
};

}  // namespace

std::unique_ptr<LinkCopier> make_sharing_view(const SharingDeps& deps) {
  return std::make_unique<SharingView>(deps);
}

}  // namespace hopscope::ui
