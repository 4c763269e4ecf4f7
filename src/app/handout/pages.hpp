// A handout's HTML: sheets of problems, then games, then the solutions. assets/handout.css lays them out.
#pragma once

#include <array>
#include <string>

#include "app/diagram/inline_svg.hpp"
#include "app/handout/problem.hpp"
#include "app/sharing/link.hpp"
#include "rules/records/captions.hpp"

namespace hopscope::app {

inline constexpr std::array diagrams_to_a_page{4, 6, 12};

struct HandoutStyle {
  std::string title;
  int per_page = 6;          // one of `diagrams_to_a_page`; it also sizes the diagrams in a game
  std::string site;          // for the QR codes; there are none without it
  bool shows_hints = false;  // problems bear their drawings, which otherwise wait for the solutions
  Notation notation = Notation::Casual;  // for the game that has a choice

  [[nodiscard]] Notation notation_for(Game game) const {
    return facts(game).shows_casual_notation ? notation : Notation::Canonical;
  }
};

class HandoutPages {
 public:
  explicit HandoutPages(HandoutStyle style) : style_(std::move(style)) {}

  void add_problem(const Problem& problem);
  void add_game(const Record& record, const Caption& caption);

  [[nodiscard]] int problems() const { return problems_; }
  [[nodiscard]] int games() const { return games_; }
  // How many diagrams have no QR code because their link is too long for one.
  [[nodiscard]] int codes_left_out() const { return codes_left_out_; }
  [[nodiscard]] std::string document() const;

 private:
  std::string board(const Position& position, Side near_side, const Drawings& drawings);
  std::string code(const Position& position, const Link& link);
  std::string figure_in_game(const Record& record, NodeId node, const Wording& wording);
  void add_solution(const Problem& problem);

  HandoutStyle style_;
  InlineSvg svg_;
  std::string sheets_;
  std::string articles_;
  std::string solutions_;
  int problems_ = 0;
  int games_ = 0;
  int codes_left_out_ = 0;
};

}  // namespace hopscope::app
