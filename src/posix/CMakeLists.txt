# What needs a POSIX system. Nothing below it does, so the engine and the application also build where there is none.
hopscope_sources(sources .)
add_library(hopscope_posix STATIC ${sources})
target_link_libraries(hopscope_posix PUBLIC hopscope_app PRIVATE PkgConfig::glib PkgConfig::zstd)
hopscope_strict(hopscope_posix)
