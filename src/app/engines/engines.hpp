// The outside engines that have been used here, and those that are running. The table and the debugger both
// use them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/engines/engine_link.hpp"
#include "app/services/job.hpp"
#include "app/services/storage.hpp"

namespace hopscope::app {

class Engines {
 public:
  // Each has a process of its own.
  enum class Role : std::uint8_t { NearSeat, FarSeat, Analysis };
  static constexpr std::array all_roles{Role::NearSeat, Role::FarSeat, Role::Analysis};

  // It outlasts its engine, so that the last words of one that failed can be read.
  struct Console {
    std::string command;
    std::shared_ptr<ai::Transcript> transcript;
    ai::Transcript::Content content;
  };

  // Something that needs an engine whose command is not known yet.
  struct Wish {
    std::string purpose;  // a sentence
    std::function<void(const std::string& command)> grant;
  };

  Engines(Workers& workers, Storage& storage, ai::Launcher launcher);

  // Not in a browser.
  [[nodiscard]] bool are_available() const { return launcher_ != nullptr; }

  // Starts an engine and ends it again, to learn its name and options or why it cannot play.
  [[nodiscard]] Job<Result<ai::Introduction>> probe(const std::string& command, Game game) const;

  // The one that was met last comes first.
  [[nodiscard]] std::span<const EngineProfile> known() const { return known_; }
  // A blank one for a command that is not known.
  [[nodiscard]] EngineProfile profile(const std::string& command) const;
  void meet(const std::string& command, const ai::Introduction& introduction);
  void remember(const EngineProfile& profile);
  void forget(const std::string& command);

  // The role's engine, which is started when it is first used. Another in that role is ended.
  EngineLink link(Role role, const std::string& command);
  void dismiss(Role role);
  [[nodiscard]] bool is_running(const std::string& command) const;
  void press(const std::string& command, const std::string& button);

  // Null unless the role has had an engine. Each call brings it up to date.
  [[nodiscard]] const Console* console(Role role);
  // Not while its engine is in a seat or is the analyst.
  [[nodiscard]] bool may_close_console(Role role) {
    return role == Role::Analysis ? !analyst_ : !slot(role).engine;
  }
  void close_console(Role role);

  // Calls `use` with the engine that played under this name, once it is known. A file never names a program
  // to run.
  void find_player(const std::string& name, std::function<void(const EngineLink&)> use);

  // The source of Analysis and Why not. With none it is Hopscope, as it is at each start.
  [[nodiscard]] std::optional<EngineProfile> analyst() const;
  void choose_analyst(std::optional<std::string> command);

  // Any view may set these, and the engines' own view then opens a dialog.
  std::optional<Wish> wish;
  std::optional<std::string> to_edit;  // the command of an engine whose options are wanted

 private:
  struct Slot {
    std::shared_ptr<ai::UciEngine> engine;
    std::optional<Console> console;
  };

  Slot& slot(Role role) { return slots_[static_cast<std::size_t>(role)]; }
  [[nodiscard]] const EngineProfile* player_named(std::string_view name) const;
  void load();
  // Edits what is stored, so that another window's changes stand.
  void change(const std::function<void()>& edit);

  Workers& workers_;
  Storage& storage_;
  ai::Launcher launcher_;
  std::vector<EngineProfile> known_;
  bool is_saved_ = true;
  std::array<Slot, all_roles.size()> slots_;
  std::optional<std::string> analyst_;
};

}  // namespace hopscope::app
