# Everything but main(), so that the tests drive the same code.
hopscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(hopscope_desktop STATIC ${sources})
hopscope_strict(hopscope_desktop)
target_compile_definitions(hopscope_desktop PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(hopscope_desktop PUBLIC hopscope_ui PkgConfig::openal PRIVATE hopscope_glad glfw ${CMAKE_DL_LIBS})

add_executable(hopscope main.cpp)
hopscope_strict(hopscope)
target_link_libraries(hopscope PRIVATE hopscope_desktop hopscope_posix CLI11::CLI11)
