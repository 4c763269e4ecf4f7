#include "imgui_layer/handout/handout_view.hpp"

#include <random>

#include <fmt/core.h>

#include "app/handout/handout.hpp"
#include "app/services/job.hpp"
#include "app/sharing/site.hpp"
#include "imgui_layer/handout/handout_form.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/drawings.hpp"

namespace hopscope::ui {
namespace {

// Its place in `diagrams_to_a_page`.
constexpr app::Ranged<int> handout_layout{"handout.layout", 1, 0, 2};

class HandoutView final : public View {
 public:
  explicit HandoutView(const HandoutDeps& deps) : deps_(deps) {}

  void menu(MenuId menu) override {
    if (menu == MenuId::File && menu_item("Print a handout…")) open();
  }

  void keys_and_dialogs() override {
    draw_dialog();
    if (const auto path = picker_.draw()) start(*path);
    if (auto made = making_.take()) finish(*made);
    draw_progress();
  }

 private:
  using Making = app::Job<Result<app::Handout>>;

  [[nodiscard]] HandoutForm::Material material() const {
    const History& line = deps_.board.cursor().described();
    const app::Document& document = deps_.studied;
    const bool is_studied =
        deps_.board.is_in(app::ModeId::Study) && document.has_position() && document.holds(line.first(0));
    Record record = is_studied ? document.record() : Record(deps_.board.cursor().root());
    if (record.start().key() != line.start().key()) record = Record(line);
    Games games =
        is_studied ? document.games() : Games{.edited = {{0, std::make_shared<const Record>(record)}}};
    const NodeId node = record.follow(Record::root, line.moves());
    if (const Drawings& loose = deps_.pen.loose_drawings(); !loose.empty())
      set_drawings(record.game(), record.annotation(node), loose);
    return {{std::move(record), node}, std::move(games), is_studied ? document.game() : 0, is_studied};
  }

  void open() {
    form_.emplace(material(), std::random_device()());
    choice_ = form_->choice();
    site_ = deps_.window.site_address().value_or(deps_.preferences.get(app::site_for_links));
    title_.clear();
    open_ = true;
  }

  void draw_dialog() {
    const Dialog dialog("Print a handout", open_);
    if (!dialog) return;
    if (form_->draw()) choice_ = form_->choice();
    if (form_->may_have_drawings()) checkbox("Problems show their arrows", shows_hints_);
    ImGui::Separator();

    const std::string usual = choice_ ? app::usual_title(*choice_) : "";
    const std::string hint = "Title: " + usual;
    bool entered = text_field("Title", title_, {.hint = hint}).entered;
    if (int layout = deps_.preferences.get(handout_layout);
        segmented({"4 a page", "6 a page", "12 a page"}, layout, full_width))
      deps_.preferences.set(handout_layout, layout);
    if (!deps_.window.site_address())
      entered |=
          text_field("Site address", site_, {.hint = "For QR codes, the site's address: https://…"}).entered;

    const std::string objection = this->objection();
    if (!objection.empty()) wrapped(objection, {Font::Small, Tone::Danger});
    const Flow flow;
    entered |= button("Save the page…", {.kind = ButtonKind::Primary, .enabled = objection.empty()});
    if (entered && objection.empty()) ask_where();
    if (button("Cancel")) open_ = false;
  }

  [[nodiscard]] std::string objection() const {
    if (!choice_) return text::capitalised(choice_.error().message()) + '.';
    const std::string_view site = text::trimmed(site_);
    return site.empty() || app::is_site_address(site)
               ? ""
               : "A site's address starts with https://, and holds no # or space.";
  }

  void ask_where() {
    open_ = false;
    site_ = std::string(text::trimmed(site_));
    if (!deps_.window.site_address() && !site_.empty()) deps_.preferences.set(app::site_for_links, site_);
    picker_.ask({FileRequest::Purpose::Save, "Save the handout", {"html"}, "handout.html"});
  }

  void start(const std::string& path) {
    path_ = path;
    app::HandoutStyle style{.title = text::trimmed(title_).empty() ? app::usual_title(*choice_) : title_,
                            .per_page = app::diagrams_to_a_page.at(deps_.preferences.get(handout_layout)),
                            .site = site_,
                            .shows_hints = shows_hints_,
                            .notation = deps_.preferences.get(app::settings::chesskers_notation)};
    making_ = Making(deps_.workers, [choice = *choice_, style = std::move(style),
                                     tables = deps_.endings.tables()](Making::Control& control) {
      return make_handout(choice, style, {.tables = tables, .stop = control.stop_token()},
                          [&](float share) { control.set_progress(share); });
    });
    form_.reset();
  }

  void draw_progress() {
    bool goes_on = making_.pending();
    if (const Dialog dialog{"Making the handout", goes_on}) {
      gauge("Progress", making_.progress());
      if (button("Cancel")) goes_on = false;
    }
    if (!goes_on) making_ = {};
  }

  void finish(const Result<app::Handout>& made) {
    const auto written =
        made.and_then([&](const app::Handout& handout) { return deps_.files.write(path_, handout.html); });
    if (!written)
      return deps_.notices.report(
          fmt::format("No handout was made. {}.", text::capitalised(written.error().message())));
    const std::string told =
        fmt::format("{} has {}. Open it in a browser to print it.",
                    deps_.window.has_folders() ? path_ : app::file_name(path_), made->contents);
    if (made->lacking.empty()) return deps_.notices.tell(told);
    const std::size_t more = made->lacking.size() - 1;
    deps_.notices.report(fmt::format("{} But {}{}.", told, made->lacking.front(),
                                     more > 0 ? fmt::format(" (and {} more)", text::grouped(more)) : ""));
  }

  HandoutDeps deps_;
  std::optional<HandoutForm> form_;
  Result<app::HandoutChoice> choice_;
  std::string title_;
  std::string site_;
  std::string path_;
  bool shows_hints_ = false;
  bool open_ = false;
  FilePicker picker_{deps_.files};
  Making making_;
};

}  // namespace

std::unique_ptr<View> make_handout_view(const HandoutDeps& deps) {
  return std::make_unique<HandoutView>(deps);
}

}  // namespace hopscope::ui
