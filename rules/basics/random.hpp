// Seeded random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace hopscope {

// Scatters the bits of a number: the output function of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31U);
}

class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return scrambled(state_ += 0x9e3779b97f4a7c15ULL); }
  constexpr std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }
  constexpr bool one_in(std::size_t odds) { return below(odds) == 0; }

  template <class List>
  constexpr const auto& pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) std::swap(list[left - 1], list[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace hopscope
