#include "imgui_layer/collections/explore_view.hpp"

#include <fmt/core.h>

#include "app/study/exploration.hpp"
#include "app/study/study.hpp"
#include "imgui_layer/collections/played_moves.hpp"
#include "imgui_layer/study/game_row.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using ExploreBy = app::Exploration::By;

constexpr std::string_view explore_panel_id = "study.explore";
constexpr std::string_view own_games_name = "My games";
constexpr PerFamily<std::string_view> material_examples{"2M K v 2K", "KR v KN"};
constexpr PerFamily<std::string_view> pattern_examples{"14 K5 v 18 -23", "Ne3 v f7 -f5"};

class ExploreView final : public View {
 public:
  explicit ExploreView(const ExploreDeps& deps) : deps_(deps) {}

  std::vector<Panel> panels() override {
    return {{.id = explore_panel_id,
             .title = "Explore",
             .help =
                 "What was played in this position, by any order of moves, and who won. Click a move to play "
                 "it, or a game to open it here. Material and Pattern find games by their pieces. The folder "
                 "chooses the games: the open file, other files, and your own.",
             .help_on_keys = " With Shift, Page Up and Page Down go through the games found.",
             .dock = Dock::Right,
             .order = 25,
             .stacking = Stacking::JoinsAbove,
             .offered = [this] { return is_offered(); },
             .draw = [this] { draw(); },
             .tab = {.icon = Icon::Search, .label = "Explore", .least_height = 220}}};
  }

  void take_input(const Frame& /*frame*/) override {
    exploration_.set_watched(std::exchange(was_drawn_, false));
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::Game && menu_item("Explore the games", {.shortcut = "Ctrl+Shift+F"})) bring_forward();
  }

  void keys_and_dialogs() override {
    if (take_once(Key::F, with_ctrl_shift)) bring_forward();
    // The first collection introduces the panel. After that it stays where the person leaves it.
    if (is_offered() && deps_.study.document().games().read->size() > 1 &&
        !std::exchange(is_introduced_, true)) {
      deps_.shell.suggest(explore_panel_id);
      want_frame_in(0);
    }
    if (std::exchange(asks_for_file_, false)) {
      const std::vector<std::string>& recent = deps_.study.filing().recent_files();
      picker_.ask({FileRequest::Purpose::Open,
                   "Add a file to explore",
                   {"pdn", "pgn", "txt"},
                   recent.empty() ? "" : recent.front()});
    }
    if (const auto path = picker_.draw()) exploration_.add_file(*path);
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (!is_offered()) return {};
    return {{"Study", "Ctrl+Shift+F", "Explore the games"},
            {"Study", "Shift+Page Up, Down", "The previous or next game found"}};
  }

 private:
  [[nodiscard]] bool is_offered() const {
    return deps_.board.is_in(app::ModeId::Study) && deps_.study.editor() == nullptr;
  }

  void bring_forward() {
    deps_.navigation.choose_mode(app::ModeId::Study);
    deps_.shell.reveal(explore_panel_id);
  }

  void draw() {
    was_drawn_ = true;
    draw_top_row();
    if (query_.by != ExploreBy::Position) draw_search_field();
    exploration_.set_watched(true);
    exploration_.update();
    if (begin_child("found", {}, false, ImGuiWindowFlags_NoBackground)) draw_findings();
    ImGui::EndChild();
    moves_.finish_frame();
    if (take(Key::PageUp, with_shift)) exploration_.open_neighbour(-1);
    if (take(Key::PageDown, with_shift)) exploration_.open_neighbour(1);
  }

  static float width_beside_button() {
    return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(size::tight_gap);
  }

  void draw_top_row() {
    int by = static_cast<int>(query_.by);
    if (segmented({"Position", "Material", "Pattern"}, by, width_beside_button())) {
      query_.by = static_cast<ExploreBy>(by);
      if (query_.by == ExploreBy::Material) exploration_.take_material_from_board();
    }
    ImGui::SameLine(0, px(size::tight_gap));
    if (const Popup popup{"Collections", icon_button(Icon::Folder, "Choose the games to explore")})
      draw_shelf_menu();
  }

  void draw_shelf_menu() {
    for (std::size_t i = 0; i < shelf_.files().size(); ++i) {
      const app::Shelf::File& file = shelf_.files()[i];
      const Id id(static_cast<int>(i));
      if (menu_item(file.name, {.checked = file.is_included})) shelf_.include(i, !file.is_included);
    }
    if (menu_item(own_games_name, {.checked = shelf_.includes_own_games()}))
      shelf_.include_own_games(!shelf_.includes_own_games());
    ImGui::Separator();
    asks_for_file_ |= menu_item("Add a file…");
    const bool has_others = !std::ranges::all_of(shelf_.files(), &app::Shelf::File::is_open);
    if (menu_item("Put the other files away", {.enabled = has_others})) shelf_.clear();
  }

  void draw_search_field() {
    const Game game = deps_.board.game();
    const bool by_material = query_.by == ExploreBy::Material;
    const std::string hint =
        fmt::format("As in {}", (by_material ? material_examples : pattern_examples)[game]);
    text_field(by_material ? "Material to find" : "Pattern to find",
               by_material ? query_.material : query_.pattern,
               {.hint = hint, .width = width_beside_button(), .mono = true});
    ImGui::SameLine(0, px(size::tight_gap));
    if (by_material && icon_button(Icon::Board, "Take the material from the board"))
      exploration_.take_material_from_board();
    if (!by_material && icon_button(Icon::Close, "Clear the pattern")) query_.pattern.clear();
  }

  void draw_findings() {
    const Wording words = deps_.preferences.wording(deps_.board.game());
    if (query_.by == ExploreBy::Position) {
      const PositionKey key = deps_.board.cursor().described().position().key();
      if (std::exchange(scrolled_for_, key) != key) ImGui::SetScrollY(0);
      moves_.draw_opening();
    } else {
      const Flow flow;
      chip("Either side", query_.either_side);
      text(fmt::format("{} v {}", words.side(Side::First), words.side(Side::Second)), small_print);
    }
    if (query_.by == ExploreBy::Pattern && text::trimmed(query_.pattern).empty()) {
      return wrapped(
          for_pointer("Click the squares that matter, with a piece or empty, to find every game that "
                      "had them so. Pieces move again under Position."),
          {.tone = Tone::Muted});
    }
    if (const auto& fault = exploration_.fault())
      return wrapped(text::capitalised(fault->message()) + '.', {.tone = Tone::Danger});

    const std::optional<float> progress = shelf_.progress();
    const bool has_games = !progress && exploration_.found().tally.games > 0;
    if (progress) {
      text("Indexing the games", small_print);
      gauge("Indexing", *progress);
    }
    if (has_games) moves_.draw_played(exploration_.found());
    if (query_.by == ExploreBy::Position) moves_.draw_theory();
    if (has_games) return draw_games();
    if (!progress && !exploration_.is_searching()) draw_nothing_found();
  }

  [[nodiscard]] std::string_view name_of_file(const Games& games) const {
    const app::Shelf::File* const file = shelf_.file_with(games);
    return file != nullptr ? std::string_view(file->name) : own_games_name;
  }

  // "club.pdn and My games". Empty if no games were searched.
  [[nodiscard]] std::string searched_names(std::string_view conjunction) const {
    std::vector<std::string> names;
    for (const Explored::File& file : exploration_.found().files) {
      if (file.indexed.games.size() > 0) names.emplace_back(name_of_file(file.indexed.games));
    }
    return text::listed(names, conjunction);
  }

  void draw_nothing_found() {
    const std::string names = searched_names("or");
    constexpr std::array<std::string_view, 3> sought{"position", "material", "pattern"};
    wrapped(names.empty() ? "Add a file of games, or play some, to see what was played here."
                          : fmt::format("No game in {} has this {}.", names,
                                        sought[static_cast<std::size_t>(query_.by)]),
            {.tone = Tone::Muted});
    if (shelf_.files().empty()) asks_for_file_ |= button("Add a file…", {.icon = Icon::Plus});
  }

  void draw_games() {
    const std::size_t games = exploration_.found().tally.games;
    ImGui::Spacing();
    elided(
        fmt::format("{} in {}", text::counted(static_cast<long long>(games), "game"), searched_names("and")),
        {.font = Font::SmallStrong});
    std::optional<std::size_t> clicked;
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(games), game_row_height());
    while (visible.Step()) {
      for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
        if (draw_game(row)) clicked = row;
      }
    }
    if (clicked) exploration_.open(*clicked);
  }

  // Under the players: what the game played here, or at which move it had the pieces.
  bool draw_game(int number) {
    const app::Exploration::Row row = exploration_.row(number);
    const GameSummary summary = row.games.summary(row.visit.game);
    const Press press = list_row(number, fmt::format("found {}", number + 1), exploration_.is_on_show(row),
                                 game_row_height());
    std::string place =
        row.visit.ply == 0 ? "At the start" : fmt::format("After move {}", (row.visit.ply + 1) / 2);
    if (query_.by == ExploreBy::Position) {
      const Position& position = deps_.board.cursor().described().position();
      place = row.visit.next != nullptr ? deps_.preferences.written(position, *row.visit.next) : "Ends here";
    }
    Caption caption = caption_of(summary);
    caption.detail = fmt::format("{} · {}", place, caption.detail);
    if (exploration_.found().files.size() > 1) caption.detail.append(" · ").append(name_of_file(row.games));
    draw_game_row({press.rect.Min + px(size::tight_gap, 0), press.rect.Max}, caption, summary.result);
    return press.clicked;
  }

  ExploreDeps deps_;
  app::Exploration& exploration_ = deps_.exploration;
  app::Exploration::Query& query_ = exploration_.query;
  app::Shelf& shelf_ = exploration_.shelf();
  PlayedMoves moves_{deps_.board.cursor(), deps_.entry, deps_.preferences};
  FilePicker picker_{deps_.files};
  PositionKey scrolled_for_ = 0;
  bool was_drawn_ = false;
  bool is_introduced_ = false;
  bool asks_for_file_ = false;
};

}  // namespace

std::unique_ptr<View> make_explore_view(const ExploreDeps& deps) {
  return std::make_unique<ExploreView>(deps);
}

}  // namespace hopscope::ui
