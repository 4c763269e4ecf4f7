add_executable(hopscope-decide EXCLUDE_FROM_ALL decide.cpp)
target_link_libraries(hopscope-decide PRIVATE hopscope_engine)
hopscope_strict(hopscope-decide)
if(EMSCRIPTEN)
  target_link_options(hopscope-decide PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node)
  # Node would take a .js file for a module, as package.json lies above it.
  set_target_properties(hopscope-decide PROPERTIES SUFFIX .cjs)
endif()
