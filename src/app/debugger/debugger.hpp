// The search on show, and the questions that can be asked of it. In Play it is the search that chose the
// computer's last move, and in Study a search of the position on the board, or a trace file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "ai/trace/trace.hpp"
#include "app/debugger/analysis.hpp"
#include "app/debugger/comparison.hpp"
#include "app/debugger/illustration.hpp"
#include "app/debugger/inquiry.hpp"
#include "app/debugger/inspection.hpp"
#include "app/debugger/retelling.hpp"
#include "app/debugger/trace_files.hpp"
#include "app/interfaces/interfaces.hpp"

namespace hopscope::app {

// The search that chose the computer's last move in Play, or null.
using LastDecision = std::function<std::shared_ptr<const Decision>()>;

class Debugger final : public Feature, public SearchDisplay {
 public:
  enum class Tab : std::uint8_t { Tree, Chart, Step, WhyNot, Analysis, Terms, Compare };

  static constexpr Switch hidden{"debugger.hidden"};  // both the tree and the analysis
  static constexpr Switch heat_map{"debugger.heat_map", true};
  static constexpr Switch heat_of_patterns{"debugger.heat_of_patterns", false};
  static constexpr Ranged<Tab> tab_in_study{"layout.study.search_tab", Tab::Analysis, Tab::Tree,
                                            Tab::Compare};
  static constexpr std::uint64_t study_nodes = 50'000;

  Debugger(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers, Files& files,
           Notices& notices, Engines& engines, Proofs& proofs, LastDecision last_decision);

  void update() override;
  void decorate(Scene& scene) const override;
  bool click(Square square) override;
  void release(std::optional<Square> square) override;

  void show_search(const History& history, const ai::SearchSettings& settings) override;
  // `name` is that of the file or the engine that it came from.
  void show(const ai::Trace& trace, const std::string& name = {});
  // It stays, and follows its file, until it is closed or something that was asked for takes its place.
  void show_file(TraceFile file);
  void close_file();
  // In Play, drops a search that was asked for, and shows that of the computer's last move again.
  void return_to_decision();
  void clear() override;
  [[nodiscard]] bool could_reveal(const Position& position) const override;
  [[nodiscard]] bool is_searching() const { return search_.pending(); }
  // Ends the search early, and shows what it has.
  void stop_search() { search_.stop(); }
  // Searches the position first, unless that is the search on show.
  void ask_why_not(const History& history, const Move& legal_move);
  // The same for a move that some list has put on the board.
  [[nodiscard]] bool can_ask_about_selection() const;
  void ask_about_selection();
  [[nodiscard]] bool gives_help() const override;

  [[nodiscard]] Tab tab() const { return tab_; }
  void choose_tab(Tab tab);
  [[nodiscard]] bool is_hidden() const { return preferences_.get(hidden); }
  // Not while it is hidden, nor while a task waits for its answer.
  [[nodiscard]] bool takes_questions() const { return !is_hidden() && !board_.mode().hides_answers(); }

  // These are null while there is no search on show.
  [[nodiscard]] const ai::Trace* trace() const { return shown_ ? &shown_->inspection->trace() : nullptr; }
  [[nodiscard]] const ai::Account* account() { return shown_ ? retelling_.of(*trace()) : nullptr; }
  [[nodiscard]] Inspection* inspection() { return shown_ ? &*shown_->inspection : nullptr; }
  [[nodiscard]] Inquiry* inquiry() { return shown_ ? &shown_->inquiry : nullptr; }

  // The file whose search the tree shows, or null.
  [[nodiscard]] const TraceFile* file() const { return file_ && !shows_second() ? &*file_ : nullptr; }
  // Selects the finding's first node, or if one of its nodes is selected, the next.
  void go_to_finding(const ai::audit::Finding& finding);

  // Whether the tree shows the search that chose the computer's last move, or the one that it is compared
  // with.
  [[nodiscard]] bool shows_decision() const;
  [[nodiscard]] bool shows_second() const { return shown_ && !trace()->is_same_search(shown_->original); }
  // Has the tree show the first search of the comparison, or the second.
  Inspection& look_into(std::size_t search);

  [[nodiscard]] Analysis& analysis() { return analysis_; }
  [[nodiscard]] Engines& engines() { return engines_; }
  [[nodiscard]] TraceFiles& files() { return files_; }
  [[nodiscard]] Comparison& comparison() { return comparison_; }
  [[nodiscard]] const Comparison& comparison() const { return comparison_; }
  [[nodiscard]] Illustration& illustration() { return illustration_; }

 private:
  struct Shown {
    ai::Trace original;
    std::optional<Inspection> inspection;  // never empty
    Inquiry inquiry;
  };

  [[nodiscard]] Inspection inspect(const ai::Trace& trace) const;
  void put_on_show(const ai::Trace& trace, const std::string& name);
  void put_away();
  void reload(TraceFile file);
  void follow_mode();
  void follow_game();
  void add_heat(Scene& scene) const;

  BoardState& board_;
  const Preferences& preferences_;
  Workers& workers_;
  Notices& notices_;
  Engines& engines_;
  LastDecision last_decision_;
  Analysis analysis_;
  TraceFiles files_;
  Comparison comparison_;
  Illustration illustration_;
  Retelling retelling_{preferences_, workers_};
  std::optional<Shown> shown_;
  std::optional<TraceFile> file_;  // that it came from
  bool was_asked_for_ = false;     // as opposed to coming with a move or a file
  Tab tab_ = Tab::Tree;
  Job<ai::Trace> search_;
  std::optional<History> question_;  // ends with the move to ask about when the search is done
  std::optional<ModeId> mode_;
  std::shared_ptr<const Decision> decision_;
  std::optional<History> studied_;
};

}  // namespace hopscope::app
