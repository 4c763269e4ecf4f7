# A project of its own, built by scripts/fuzz, since libFuzzer needs clang and instruments every layer.
# Each NAME.cpp here becomes fuzz-NAME, and starts from the files in seeds/NAME.
cmake_minimum_required(VERSION 3.22)
project(HopscopeFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
                    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

set(HOPSCOPE_WINDOW OFF)
set(HOPSCOPE_TESTS OFF)
set(HOPSCOPE_PROCESSES OFF)
add_subdirectory(../.. hopscope EXCLUDE_FROM_ALL)

file(GLOB readers CONFIGURE_DEPENDS *.cpp)
foreach(source ${readers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz-${name} ${source})
  # Each is linked with the highest layer that it includes, so that no more than that is built.
  foreach(layer cli ai rules)
    file(STRINGS ${source} headers REGEX "^#include \"${layer}/")
    if(headers)
      target_link_libraries(fuzz-${name} PRIVATE hopscope_${layer})
      break()
    endif()
  endforeach()
endforeach()
