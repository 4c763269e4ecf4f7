#include "rules/play/referee.hpp"

#include "rules/play/checkers_referee.hpp"
#include "rules/play/chesskers_referee.hpp"

namespace hopscope {

const Referee& referee(Game game) {
  static const checkers::CheckersReferee for_checkers;
  static const chesskers::ChesskersReferee for_chesskers;
  return *PerFamily<const Referee*>(&for_checkers, &for_chesskers)[game];
}

}  // namespace hopscope
