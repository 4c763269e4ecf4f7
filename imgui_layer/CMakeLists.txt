include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
if(EMSCRIPTEN)
  set(platform browser)
else()
  set(platform desktop)
endif()
include(${PROJECT_SOURCE_DIR}/third_party/${platform}.cmake)

# All that the platforms share.
hopscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/imgui_layer/(desktop|browser)/[^/]*$")
add_library(hopscope_ui STATIC ${sources})
hopscope_strict(hopscope_ui)
hopscope_embed(hopscope_ui fonts FILES ${hopscope_font_files})
set(manual playing touch learning rules coach panels jump-path study exploring drawing presenting making-lessons handouts endings links
  debugger engine engines)
list(TRANSFORM manual REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
hopscope_embed(hopscope_ui manual FILES ${manual})
target_link_libraries(hopscope_ui PUBLIC hopscope_app hopscope_imgui PRIVATE hopscope_graphics)

add_subdirectory(${platform})
