#include "imgui_layer/proofs/proofs_view.hpp"

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

class ProofsView final : public View {
 public:
  explicit ProofsView(const ProofsDeps& deps) : deps_(deps) {}

  void menu(MenuId menu) override {
    if (menu != MenuId::View) return;
    if (menu_item("Map of the ending", {.checked = map_.is_open(), .enabled = proofs_.solution() != nullptr}))
      map_.is_open() ? map_.close() : open_map();
    if (menu_item("Solved endings…")) {
      shows_cache_ = true;
      measured_at_.reset();
    }
  }

  void buttons(ButtonRow row) override {
    if (row != ButtonRow::Status) return;
    const Id id("proofs");
    if (deps_.entry.hand().chain()) return;
    draw_solving();
    if (proofs_.solution() != nullptr && proofs_.is_on_the_board()) draw_result(*proofs_.solution());
  }

  void keys_and_dialogs() override {
    if (const Dialog dialog{"Solved endings", shows_cache_}) draw_cache();
    if (map_.is_open() && !deps_.board.cursor().selection() && take_once(Key::Escape)) map_.close();
  }

 private:
  void open_map() {
    deps_.entry.cancel();
    map_.open();
    deps_.shell.show_board();
  }

  void draw_solving() {
    if (proofs_.state() == app::EndingTables::State::Unsolved) {
      if (button("Solve")) proofs_.solve();
      const Position& position = deps_.board.cursor().described().position();
      const bool is_long = count(position.occupied()) > ai::endings::reach_of[position.game()].when_met;
      tooltip(is_long
                  ? "Find the exact result of this ending. It can take many minutes on every core, and up "
                    "to 2 GB of memory."
                  : "Find the exact result of this ending. It can take a minute or more.");
    }
    // Reading a table from the cache makes no progress, and is over too soon to be shown.
    const auto progress = tables_.progress();
    if (!progress || progress->share == 0) return;
    badge(fmt::format("Solving {}%", static_cast<int>(100 * progress->share)), Tone::Accent);
    tooltip(
        fmt::format("The ending {} is being solved, with all that it leads to.", progress->material.name()));
    if (icon_button(Icon::Stop, "Stop solving")) tables_.cancel();
  }

  void draw_result(const ai::endings::Solution& solution) {
    const Wording words = deps_.preferences.wording(solution.position.game());
    const Side mover = solution.position.side_to_move();
    // On a touch screen the status line says it, as a badge would leave no room for a refusal or a warning.
    if (!for_touch()) {
      badge("Proved: " + result_text(solution.proof, mover, words), Tone::Good);
      tooltip(proof_sentence(solution.proof, mover, words));
    }
    if (button("Map")) open_map();
    tooltip("Pick a piece, and see the result with it on each square.");
  }

  void draw_cache() {
    const Game game = deps_.board.game();
    wrapped(fmt::format("In this game, endings of up to {} pieces are solved when you meet them{}.",
                        tables_.most_unasked(game),
                        tables_.most_on_request(game) > tables_.most_unasked(game)
                            ? fmt::format(", and of {} when you press Solve", tables_.most_on_request(game))
                            : ""));
    if (std::exchange(measured_at_, tables_.revision()) != tables_.revision()) bytes_ = tables_.cache_bytes();
    if (!bytes_) return wrapped("They are kept until Hopscope is closed.");
    wrapped(
        fmt::format("The endings of both games take {} of disk. Any that are cleared can be solved again.",
                    size_text(*bytes_)));
    if (button("Clear them", {.kind = ButtonKind::Danger, .enabled = *bytes_ > 0})) tables_.clear();
  }

  ProofsDeps deps_;
  app::Proofs& proofs_ = deps_.proofs;
  app::EndingMap& map_ = proofs_.map();
  app::EndingTables& tables_ = proofs_.tables();
  bool shows_cache_ = false;
  std::optional<std::uint64_t> measured_at_;  // the revision of the tables
  std::optional<std::uint64_t> bytes_;
};

}  // namespace

std::unique_ptr<View> make_proofs_view(const ProofsDeps& deps) { return std::make_unique<ProofsView>(deps); }

}  // namespace hopscope::ui
