find_package(Catch2 REQUIRED)

set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "HOPSCOPE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HOPSCOPE_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
# Times taken under a sanitizer would mean nothing.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitized")
  add_subdirectory(benchmarks)
endif()
if(HOPSCOPE_FUZZERS)
  add_subdirectory(fuzz)
endif()

# Assertions are slow to optimise, and what they test is optimised already.
add_compile_options($<$<CONFIG:Release>:-O0>)

hopscope_sources(sources support)
add_library(hopscope_test_support STATIC ${sources})
target_link_libraries(hopscope_test_support PUBLIC hopscope_records Catch2::Catch2)
hopscope_strict(hopscope_test_support)
# Catch2 2 compiles its runner in the file that asks for it, before any other includes its header.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A layer's test program. Each of its files is a test to ctest, so that they are spread over the cores.
function(hopscope_tests layer folder)
  hopscope_sources(sources ${folder})
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE ${ARGN} hopscope_test_support)
  hopscope_strict(${layer}_tests)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_test(NAME ${layer}/${name} COMMAND ${layer}_tests --filenames-as-tags "[#${name}]~[.]")
    # Mesa's driver is unloaded before leaks are looked for, so what it holds would count as lost.
    file(STRINGS ${source} uses_opengl REGEX "support/desktop.hpp" LIMIT_COUNT 1)
    if(uses_opengl)
      set_tests_properties(${layer}/${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
  endforeach()
endfunction()

foreach(layer rules ai app cli)
  hopscope_tests(${layer} ${layer} hopscope_${layer})
endforeach()
target_link_libraries(app_tests PRIVATE hopscope_posix)
add_dependencies(cli_tests hopscope-cli)

# These need root, or extended attributes. Where a machine lacks them, ctest reports a skip and not a pass.
foreach(tag attributes owner)
  add_test(NAME app/saving-${tag} COMMAND app_tests "[${tag}]")
  set_tests_properties(app/saving-${tag} PROPERTIES SKIP_REGULAR_EXPRESSION "Not run:" FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

set(HOPSCOPE_COLLECTIONS ${PROJECT_SOURCE_DIR}/../shared/corpus
    CACHE PATH "More game files to check, laid out as in tests/data/collections")
if(EXISTS ${HOPSCOPE_COLLECTIONS})
  add_test(NAME cli/public-collections COMMAND cli_tests "[collections]")
  set_tests_properties(cli/public-collections PROPERTIES ENVIRONMENT HOPSCOPE_COLLECTIONS=${HOPSCOPE_COLLECTIONS}
                       FAIL_REGULAR_EXPRESSION "No tests ran")
endif()

# Every move of a sample of the solutions is searched again, which is too slow for any other build.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  foreach(game checkers chesskers)
    add_test(NAME puzzles/${game} COMMAND hopscope-cli puzzles --verify --game ${game} --sample 60)
  endforeach()
endif()

# The example is built here for the warnings and the lint, and by scripts/package as a user would build it.
add_executable(greedy-engine ../examples/engine/greedy.cpp)
target_link_libraries(greedy-engine PRIVATE hopscope_ai)
hopscope_strict(greedy-engine)

if(HOPSCOPE_WINDOW)
  hopscope_tests(window imgui_layer hopscope_desktop hopscope_posix hopscope_glad)
  add_dependencies(window_tests hopscope)
endif()
