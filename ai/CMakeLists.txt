include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

hopscope_sources(sources .)
add_library(hopscope_ai STATIC ${sources})
hopscope_embed(hopscope_ai openings FILES ${PROJECT_SOURCE_DIR}/assets/openings/checkers.txt)
hopscope_embed(hopscope_ai weights FILES ${PROJECT_SOURCE_DIR}/assets/weights/checkers.txt
                                         ${PROJECT_SOURCE_DIR}/assets/weights/chesskers.txt)
# These let the training's square roots and choices be vectorised. They change no result.
target_compile_options(hopscope_ai PRIVATE -fno-math-errno -fno-trapping-math)
# The search is many small functions, and g++ stops inlining them once a unity unit has grown by two fifths.
target_compile_options(hopscope_ai PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
target_link_libraries(hopscope_ai PUBLIC hopscope_records Threads::Threads PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
hopscope_strict(hopscope_ai)
include(puzzles/puzzles.cmake)
