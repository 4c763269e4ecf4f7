# Speed and memory are measured here, on request. ctest does not run them, as times depend on the machine.
hopscope_sources(sources .)
if(HOPSCOPE_WINDOW)
  list(APPEND sources ../imgui_layer/support/desktop.cpp)
else()
  list(FILTER sources EXCLUDE REGEX "/window/[^/]+$")
endif()
# The test helpers are compiled in rather than linked, which would bring Catch2's main() with them.
add_executable(hopscope-bench ${sources} ../support/paths.cpp ../support/positions.cpp ../support/tables.cpp)
get_source_file_property(paths ../support/paths.cpp DIRECTORY .. COMPILE_DEFINITIONS)
set_source_files_properties(../support/paths.cpp PROPERTIES COMPILE_DEFINITIONS "${paths}")
target_link_libraries(hopscope-bench PRIVATE hopscope_cli $<TARGET_NAME_IF_EXISTS:hopscope_desktop>)
hopscope_strict(hopscope-bench)
