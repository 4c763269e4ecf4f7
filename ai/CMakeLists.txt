include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(assets ${PROJECT_SOURCE_DIR}/assets)

# All that choosing a move takes.
hopscope_sources(engine_sources basics checkers chesskers evaluation games search)
file(GLOB public_face CONFIGURE_DEPENDS *.cpp)
add_library(hopscope_engine STATIC ${engine_sources} ${public_face})
hopscope_embed(hopscope_engine weights FILES ${assets}/weights/checkers.txt ${assets}/weights/chesskers.txt)
target_link_libraries(hopscope_engine PUBLIC hopscope_rules Threads::Threads)

# What is built on that.
hopscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${engine_sources} ${public_face})
add_library(hopscope_ai STATIC ${sources})
hopscope_embed(hopscope_ai openings FILES ${assets}/openings/checkers.txt)
hopscope_embed(hopscope_ai opening_names FILES ${assets}/openings/checkers-names.txt)
hopscope_embed(hopscope_ai theory FILES ${PROJECT_SOURCE_DIR}/docs/chesskers-theory.md)
hopscope_embed(hopscope_ai puzzle_files FILES ${assets}/puzzles/checkers.tsv ${assets}/puzzles/chesskers.tsv)
target_link_libraries(hopscope_ai PUBLIC hopscope_engine hopscope_records PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

hopscope_strict(hopscope_engine)
hopscope_strict(hopscope_ai)

set(for_speed
  # These let the training's square roots and choices be vectorised. They change no result.
  -fno-math-errno -fno-trapping-math
  # The search is many small functions, and g++ stops inlining them once a unit has grown by two fifths.
  $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
target_compile_options(hopscope_engine PRIVATE ${for_speed})
# Above the engine only these few files run hot, and the rest build sooner and smaller without.
target_compile_options(hopscope_ai PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>>)
set_source_files_properties(trace/trace.cpp trace/replay.cpp endings/solver.cpp training/learner.cpp training/fit_terms.cpp
                            PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;${for_speed}")
