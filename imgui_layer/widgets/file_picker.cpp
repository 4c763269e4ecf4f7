#include "imgui_layer/widgets/file_picker.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

#include "imgui_layer/platform/host.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float picker_width = 620;
constexpr float picker_list_height = 13 * size::row;
constexpr float picker_height_besides_list = 270;
constexpr float file_size_width = 76;

bool has_folders() { return Host::current().has_folders(); }

std::string home_folder() {
  const char* home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return home != nullptr && home[0] == '/' ? home : "/";
}

// The whole path of something typed in a folder, with no "~", "." or "..", and no slash at its end.
std::string path_from(const std::string& folder, const std::string& typed) {
  const bool from_home = typed == "~" || typed.starts_with("~/");
  std::error_code ignored;
  const std::filesystem::path start =
      folder.empty() ? std::filesystem::current_path(ignored).string() : folder;
  std::string path =
      (start / (from_home ? home_folder() + typed.substr(1) : typed)).lexically_normal().string();
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

// A long path loses its beginning, since its end says most.
std::string ending_of(std::string path, float width) {
  for (std::size_t slash = 0; measure(path).x > width && slash != std::string::npos;) {
    slash = path.find('/', std::string_view("…/").size());
    if (slash != std::string::npos) path.replace(0, slash, "…");
  }
  return path;
}

}  // namespace

void FilePicker::ask(FileRequest request) {
  request_ = std::move(request);
  if (!has_folders() && !saving())
    return Host::current().upload(request_.extensions,
                                  [this](std::string path) { chosen_ = std::move(path); });
  if (!has_folders()) folder_ = "/";
  shows_all_ = false;
  to_overwrite_.reset();
  const std::string suggested =
      path_from(folder_, request_.suggestion.empty() ? "unnamed" : request_.suggestion);
  if (!enter(path_from(suggested, "..")) && !enter(home_folder())) go_to("/");
  name_ = saving() && !request_.suggestion.empty() ? app::file_name(suggested) : "";
  if (saving() && has_folders() && name_ == request_.suggestion) name_ = unused_name(name_);
  open_ = true;
  focus_name_ = true;
}

// "study.pdn", then "study-2.pdn", and so on.
std::string FilePicker::unused_name(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; files_.stamp(path_from(folder_, unused)); ++number)
    unused = std::string(name).insert(std::min(name.rfind('.'), name.size()), '-' + std::to_string(number));
  return unused;
}

std::optional<std::string> FilePicker::draw() {
  if (const Dialog dialog{request_.title, open_, px(picker_width)}) {
    if (has_folders()) {
      draw_folder_bar();
      draw_entries();
    }
    to_overwrite_ ? draw_overwrite_question() : draw_name_and_buttons();
    if (chosen_) open_ = false;
  }
  return std::exchange(chosen_, std::nullopt);
}

bool FilePicker::enter(const std::string& folder) {
  auto listed = files_.list(folder);
  problem_ = listed ? "" : listed.error().message();
  if (!listed) return false;
  const auto is_wanted = [&](const app::FolderEntry& entry) {
    const auto ends_it = [name = text::lower(entry.name)](const std::string& extension) {
      return name.ends_with('.' + extension);
    };
    const bool fits =
        entry.is_folder || request_.extensions.empty() || std::ranges::any_of(request_.extensions, ends_it);
    return shows_all_ || (fits && !entry.name.starts_with('.'));
  };
  entries_ = std::move(*listed);
  std::erase_if(entries_, std::not_fn(is_wanted));
  std::ranges::sort(entries_, {}, [](const app::FolderEntry& entry) {
    return std::pair(!entry.is_folder, text::lower(entry.name));
  });
  folder_ = folder;
  return true;
}

void FilePicker::go_to(const std::string& folder) {
  to_overwrite_.reset();
  if (enter(folder) && !saving()) name_.clear();
}

void FilePicker::draw_folder_bar() {
  if (button("Up", {.icon = Icon::ChevronUp, .enabled = folder_ != "/"})) go_to(path_from(folder_, ".."));
  ImGui::SameLine();
  if (button("Home")) go_to(home_folder());
  ImGui::SameLine();
  const Rect rest = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()},
                               ImGui::GetStyle().FramePadding.y);
  text_in(rest, ending_of(folder_, rest.GetWidth()), {.tone = Tone::Muted});
}

void FilePicker::draw_entries() {
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(picker_height_besides_list),
                                  px(3 * size::row), px(picker_list_height));
  // Each folder has its own scrolling.
  const Id id(folder_);
  if (begin_well("entries", height)) {
    if (entries_.empty())
      empty_state(shows_all_ ? "This folder is empty." : "This folder has no files of that kind.");
    const std::string folder = folder_;
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(entries_.size()), row_height());
    while (visible.Step()) {
      for (int row = visible.DisplayStart; row < visible.DisplayEnd && folder == folder_; ++row)
        draw_entry(row, entries_[row]);
    }
  }
  ImGui::EndChild();
}

void FilePicker::draw_entry(int row, const app::FolderEntry& entry) {
  const Press press = list_row(row, entry.name, !entry.is_folder && entry.name == name_);
  const Rect& rect = press.rect;
  const float sizes_left = rect.Max.x - px(file_size_width);
  if (entry.is_folder) {
    draw_icon(ImGui::GetWindowDrawList(), Icon::ChevronRight,
              {rect.Min.x + px(size::indent), rect.GetCenter().y}, px(size::icon), colours().accent);
  } else {
    draw_label({sizes_left, rect.Min.y, rect.Max.x - px(size::gap), rect.Max.y}, size_text(entry.size),
               colours().muted, Font::Small, 1);
  }
  draw_label({rect.Min.x + px(2 * size::indent), rect.Min.y, sizes_left, rect.Max.y}, entry.name,
             colours().text, entry.is_folder ? Font::Strong : Font::Body, 0);
  // One click opens a folder, so the second of a double click must not land on what is inside.
  const bool is_echo =
      row == folder_click_.row && ImGui::GetTime() < folder_click_.time + ImGui::GetIO().MouseDoubleClickTime;
  if (!press.clicked || is_echo) return;
  if (entry.is_folder) {
    folder_click_ = {row, ImGui::GetTime()};
    go_to(path_from(folder_, "./" + entry.name));
    return;
  }
  to_overwrite_.reset();
  problem_.clear();
  // A second click on a file, however slow, chooses it.
  if (std::exchange(name_, entry.name) == entry.name) submit();
}

void FilePicker::draw_name_and_buttons() {
  // The field cannot take the keyboard until the dialog has measured itself.
  const bool focus = !ImGui::IsWindowAppearing() && std::exchange(focus_name_, false);
  const FieldResult typed = text_field(
      "File name", name_, {.hint = has_folders() ? "A name, or a whole path" : "A name", .focus = focus});
  if (typed.changed) problem_.clear();
  if (!problem_.empty()) wrapped(problem_, {.tone = Tone::Danger});
  const Flow flow;
  const bool pressed = button(!saving()       ? "Open"
                              : has_folders() ? "Save"
                                              : "Download",
                              {.kind = ButtonKind::Primary, .enabled = !name_.empty()});
  if (button("Cancel")) open_ = false;
  if (has_folders() && checkbox("Show all files", shows_all_)) go_to(folder_);
  const bool keyed = take_once(Key::Enter) || (saving() && take_once(Key::S, with_ctrl));
  if ((pressed || typed.entered || keyed) && !name_.empty()) submit();
}

void FilePicker::draw_overwrite_question() {
  wrapped(fmt::format("{} is already there. Replace it?", app::file_name(*to_overwrite_)),
          {.tone = Tone::Warning});
  const Flow flow;
  if (button("Choose another name", {.kind = ButtonKind::Primary}) || take_once(Key::Escape)) {
    to_overwrite_.reset();
    focus_name_ = true;
  }
  if (button("Replace", {.kind = ButtonKind::Danger})) chosen_ = to_overwrite_;
}

void FilePicker::submit() {
  if (!has_folders()) std::ranges::replace(name_, '/', '-');
  std::string path = path_from(folder_, name_);
  focus_name_ = true;
  if (enter(path)) return name_.clear();
  problem_.clear();
  if (saving() && !request_.extensions.empty() && app::file_name(path).find('.') == std::string::npos) {
    path += '.' + request_.extensions.front();
  }
  const bool exists = files_.stamp(path).has_value();
  if (const std::string folder = path_from(path, ".."); !files_.stamp(folder)) {
    problem_ = fmt::format("There is no folder {}.", folder);
  } else if (!saving() && !exists) {
    problem_ = fmt::format("There is no file {}.", path);
  } else {
    (saving() && exists && has_folders() ? to_overwrite_ : chosen_) = path;
  }
}

}  // namespace hopscope::ui
