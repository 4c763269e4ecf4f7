find_package(Catch2 REQUIRED)

set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "HOPSCOPE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HOPSCOPE_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
add_subdirectory(benchmarks)

# Assertions are slow to optimise, and what they test is optimised already.
add_compile_options($<$<CONFIG:Release>:-O1>)

hopscope_sources(sources support)
add_library(hopscope_test_support STATIC ${sources})
target_link_libraries(hopscope_test_support PUBLIC hopscope_records Catch2::Catch2)
hopscope_strict(hopscope_test_support)
# Catch2 2 compiles its runner in the file that asks for it, before any other includes its header.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One test program a layer, from the folder of that name.
foreach(layer rules ai app cli)
  hopscope_sources(sources ${layer})
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE hopscope_${layer} hopscope_test_support)
  hopscope_strict(${layer}_tests)
  add_test(NAME ${layer} COMMAND ${layer}_tests)
endforeach()
add_dependencies(cli_tests hopscope-cli)

# The example is built here for the warnings and the lint, and by scripts/package as a user would build it.
add_executable(greedy-engine ../examples/engine/greedy.cpp)
target_link_libraries(greedy-engine PRIVATE hopscope_ai)
hopscope_strict(greedy-engine)

if(HOPSCOPE_WINDOW)
  add_subdirectory(imgui_layer)
endif()
