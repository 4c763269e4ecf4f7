#include "ai/endings/material.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace hopscope::ai::endings {
namespace {

constexpr std::array kinging{Kind::KingedMan};
constexpr PerFamily<std::span<const Kind>> promotions{kinging, promotion_kinds};

bool is_in_the_game(Army army, Game game) {
  const bool needs_a_king = std::ranges::count(facts(game).kinds, Kind::King) != 0;
  return needs_a_king ? army[Kind::King] == 1 : army.size() > 0;
}

// The army itself, and all that captures can leave of it.
std::vector<Army> remnants_of(Army army, Game game) {
  std::vector<Army> remnants{army};
  for (const Kind kind : facts(game).kinds) {
    for (const Army whole : std::vector(remnants)) {
      for (int taken = 1; taken <= army[kind]; ++taken) remnants.push_back(whole.plus(kind, -taken));
    }
  }
  return remnants;
}

// The army itself, and what it is after each promotion.
std::vector<Army> promotions_of(Army army, Game game) {
  std::vector<Army> armies{army};
  const Kind promoted = facts(game).unit;
  if (army[promoted] == 0) return armies;
  for (const Kind kind : promotions[game]) armies.push_back(army.plus(promoted, -1).plus(kind, 1));
  return armies;
}

std::string letters_of(Army army, Game game) {
  constexpr std::string_view letter_of_kind = "PNBRQKMK";
  std::string letters;
  for (const Kind kind : facts(game).kinds) letters.insert(0, army[kind], letter_of_kind[index(kind)]);
  return letters;
}

}  // namespace

int Army::size() const {
  int pieces = 0;
  for (int kind = 0; kind < kind_count; ++kind) pieces += (*this)[static_cast<Kind>(kind)];
  return pieces;
}

Material Material::of(const Position& position) {
  return position.visit([](const auto& board) { return of(board); });
}

bool Material::is_contested() const { return is_in_the_game(mover, game) && is_in_the_game(waiter, game); }

std::string Material::name() const { return letters_of(mover, game) + " v " + letters_of(waiter, game); }

std::vector<Material> Material::successors() const {
  std::set<Material> found;
  for (const Army kept : facts(game).takes_own_pieces ? remnants_of(mover, game) : std::vector{mover}) {
    for (const Army moved : promotions_of(kept, game)) {
      for (const Army left : remnants_of(waiter, game)) {
        if (const Material next{game, left, moved}; next.is_contested()) found.insert(next);
      }
    }
  }
  found.erase(after_pass());
  return {found.begin(), found.end()};
}

std::vector<Material> materials_up_to(Game game, int pieces) {
  if (pieces < 2) return {};
  Army every_kind;
  for (const Kind kind : facts(game).kinds) every_kind = every_kind.plus(kind, pieces - 1);
  std::vector<Army> armies = remnants_of(every_kind, game);
  std::erase_if(armies, [&](Army army) { return army.size() >= pieces || !is_in_the_game(army, game); });

  std::vector<Material> materials;
  for (const Army mover : armies) {
    for (const Army waiter : armies) {
      if (mover.size() + waiter.size() <= pieces) materials.push_back({game, mover, waiter});
    }
  }
  std::ranges::stable_sort(materials, {}, &Material::pieces);
  return materials;
}

}  // namespace hopscope::ai::endings
