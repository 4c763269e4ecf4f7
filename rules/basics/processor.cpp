#include "rules/basics/processor.hpp"

namespace hopscope {

CodePath fastest_path() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return CodePath::Simd;
#elif defined(__wasm_simd128__)
  return CodePath::Simd;
#endif
  return CodePath::Plain;
}

}  // namespace hopscope
