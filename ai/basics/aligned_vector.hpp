// A vector that starts on a cache line, so that no vector instruction has to straddle two.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace hopscope::ai {

template <class T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t cache_line{64};

  static T* allocate(std::size_t count) {
    return static_cast<T*>(operator new(count * sizeof(T), cache_line));
  }
  static void deallocate(T* memory, std::size_t /*count*/) { operator delete(memory, cache_line); }

  friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

template <class T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

}  // namespace hopscope::ai
