hopscope_sources(sources .)
add_library(hopscope_app STATIC ${sources})
target_include_directories(hopscope_app PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(hopscope_app SYSTEM PRIVATE ${utf8cpp_INCLUDE_DIR})
target_link_libraries(hopscope_app PUBLIC hopscope_ai nlohmann_json::nlohmann_json Threads::Threads PRIVATE hopscope_qrcodegen)
hopscope_strict(hopscope_app)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "HOPSCOPE_VERSION=\"${PROJECT_VERSION}\"")

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(assets ${PROJECT_SOURCE_DIR}/assets)
hopscope_embed(hopscope_app lessons
  FILES ${assets}/lessons/checkers.lessons ${assets}/lessons/chesskers.lessons ${assets}/lessons/engine.lessons)
hopscope_embed(hopscope_app handout_css FILES ${assets}/handout.css)
# In the order of Family.
hopscope_embed(hopscope_app rules_reference
  FILES ${assets}/rules/checkers.lessons ${assets}/rules/chesskers.lessons)
hopscope_embed(hopscope_app classic_endings
  FILES ${assets}/endings/checkers.lessons ${assets}/endings/chesskers.lessons)
