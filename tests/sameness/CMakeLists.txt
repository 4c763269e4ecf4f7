add_executable(hopscope-decide EXCLUDE_FROM_ALL decide.cpp)
target_link_libraries(hopscope-decide PRIVATE hopscope_ai)
hopscope_strict(hopscope-decide)
