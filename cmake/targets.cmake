# What every Hopscope target has in common: its sources are the files in its folder, and it builds strictly.

# Sets `out` to the C++ sources below the given folders.
function(hopscope_sources out)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

function(hopscope_strict target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    # Designated initialisers leave fields at their defaults on purpose.
    -Wno-missing-field-initializers
    # g++ 12 reports overlaps that do not exist in std::string concatenation (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # It also doubts moved aggregates and optionals when optimising. clang's warning and the sanitizers remain.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
    # WebAssembly's sizes have 32 bits, to which hashes and bounded counts are cut on purpose.
    $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>
    $<$<BOOL:${HOPSCOPE_WERROR}>:-Werror>)
endfunction()
