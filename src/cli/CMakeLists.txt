hopscope_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(hopscope_cli STATIC ${sources})
target_include_directories(hopscope_cli PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(hopscope_cli PUBLIC hopscope_posix PRIVATE CLI11::CLI11)
hopscope_strict(hopscope_cli)
# CLI11 is slow to compile, so it is compiled once.
set_target_properties(hopscope_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

add_executable(hopscope-cli main.cpp)
target_link_libraries(hopscope-cli PRIVATE hopscope_cli)
hopscope_strict(hopscope-cli)
