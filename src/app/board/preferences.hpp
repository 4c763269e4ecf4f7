// The settings that more than one feature reads, and the wording and notation that follow from them.
#pragma once

#include <functional>
#include <optional>

#include "app/services/settings.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::app {
namespace settings {

inline constexpr Switch muted{"sound.muted"};
inline constexpr Switch board_flipped{"board.flipped"};
inline constexpr Switch threats_shown{"threats.shown"};
inline constexpr Switch engine_terms{"look.engine_terms"};
inline constexpr Switch reduced_motion{"look.reduced_motion"};
inline constexpr Ranged<DiscColours> disc_colours{"look.disc_colours", DiscColours::RedAndBlack,
                                                  DiscColours::RedAndBlack, DiscColours::RedAndWhite};
inline constexpr Ranged<Notation> chesskers_notation{"notation.chesskers", Notation::Casual,
                                                     Notation::Canonical, Notation::Casual};

}  // namespace settings

class Preferences final : public Settings {
 public:
  using Settings::Settings;

  // While `of_file` answers, its colours stand in for the setting, so that the screen agrees with the file.
  using FileColours = std::function<std::optional<DiscColours>()>;
  void follow_file(FileColours of_file) { of_file_ = std::move(of_file); }
  [[nodiscard]] DiscColours disc_colours() const {
    return (of_file_ ? of_file_() : std::nullopt).value_or(get(settings::disc_colours));
  }

  [[nodiscard]] Wording wording(Game game) const { return Wording(game, disc_colours()); }
  [[nodiscard]] Notation notation(Game game) const {
    return facts(game).shows_casual_notation ? get(settings::chesskers_notation) : Notation::Canonical;
  }
  [[nodiscard]] std::string written(const Position& position, const Move& move) const {
    return write_move(position, move, notation(position.game()));
  }
  // "12... 15-19".
  [[nodiscard]] std::string numbered(const Position& position, const Move& move) const {
    return move_number_text(position) + ' ' + written(position, move);
  }

 private:
  FileColours of_file_;
};

}  // namespace hopscope::app
