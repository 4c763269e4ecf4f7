include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/window.cmake)

# Everything but main(), so that the tests drive the same code.
hopscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(hopscope_ui STATIC ${sources})
hopscope_strict(hopscope_ui)
hopscope_embed(hopscope_ui fonts FILES ${hopscope_font_files})
target_compile_definitions(hopscope_ui PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(hopscope_ui
  PUBLIC hopscope_app hopscope_imgui PkgConfig::openal
  PRIVATE hopscope_glad glfw PkgConfig::stb Threads::Threads ${CMAKE_DL_LIBS})

add_executable(hopscope main.cpp)
hopscope_strict(hopscope)
target_link_libraries(hopscope PRIVATE hopscope_ui hopscope_posix CLI11::CLI11)
