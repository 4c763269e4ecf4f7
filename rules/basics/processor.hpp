// Chooses at run time between code for any processor and code for one with vector instructions (AVX2, or
// WebAssembly's SIMD), so that one build is both
// portable and fast. The two paths give the same bits.
#pragma once

#include <cstdint>

namespace hopscope {

enum class CodePath : std::uint8_t { Plain, Simd };

// The fastest that this processor has.
CodePath fastest_path();

#ifdef __x86_64__
// Marks a function that only the AVX2 path may call. Every such processor also has LZCNT and POPCNT.
#define HOPSCOPE_AVX2 [[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]]

template <class Work>
HOPSCOPE_AVX2 [[gnu::flatten]] auto compiled_for_avx2(Work work) {
  return work();
}
#else
#define HOPSCOPE_AVX2
#endif

// Marks a function that `on_path` must inline. Unlike GCC, clang flattens only one call deep.
#ifdef __clang__
#define HOPSCOPE_ON_PATH __attribute__((always_inline))
#else
#define HOPSCOPE_ON_PATH
#endif

// Calls a function that is compiled once for each path, with its callees inlined. Recursive calls use the
// portable code.
template <class Work>
auto on_path([[maybe_unused]] CodePath path, Work work) {
#ifdef __x86_64__
  if (path == CodePath::Simd) return compiled_for_avx2(work);
#endif
  return work();
}

}  // namespace hopscope
