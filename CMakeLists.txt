cmake_minimum_required(VERSION 3.22)
project(Hopscope VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Checkers and chesskers, with the rules and the engine laid open")

option(HOPSCOPE_PROGRAMS "Build the programs as well as the rules and the engine" ON)
option(HOPSCOPE_WINDOW "Build the window (hopscope) as well as the command line" ON)
option(HOPSCOPE_TESTS "Build the tests and benchmarks" ON)
option(HOPSCOPE_FUZZERS "Build the fuzzers with the tests, which needs clang" OFF)
option(HOPSCOPE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A unity build reads each heavy header a few times instead of hundreds.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 48 CACHE STRING "How many sources make a batch")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(CMAKE_INSTALL_DOCDIR share/doc/hopscope)
include(GNUInstallDirs)
include(cmake/targets.cmake)
if(EMSCRIPTEN)
  include(third_party/emscripten.cmake)
else()
  include(third_party/core.cmake)
endif()

add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(tests/sameness)
if(NOT HOPSCOPE_PROGRAMS)
  return()
endif()

if(EMSCRIPTEN)
  # Above the engine, the size of the download counts for more than speed.
  add_compile_options($<$<CONFIG:Release>:-Oz>)
  include(third_party/qrcodegen.cmake)
  add_subdirectory(src/app)
  add_subdirectory(imgui_layer)
  return()
endif()

include(third_party/programs.cmake)
# Above ai/ nothing runs hot, and -O2 builds sooner than CMake's -O3. Sanitizers see most with none.
add_compile_options($<$<CONFIG:Release>:-O2> $<$<CONFIG:Sanitized>:-O0>)
add_subdirectory(src/app)
add_subdirectory(src/posix)
add_subdirectory(src/cli)
if(HOPSCOPE_WINDOW)
  add_subdirectory(imgui_layer)
endif()

add_subdirectory(packaging)

if(HOPSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
