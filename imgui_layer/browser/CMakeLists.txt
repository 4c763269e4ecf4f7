set(HOPSCOPE_SITE ${PROJECT_BINARY_DIR}/web CACHE PATH "Where the web site is put together")

hopscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(hopscope ${sources})
hopscope_strict(hopscope)
target_link_libraries(hopscope PRIVATE hopscope_ui)
# No thread is started ahead of need: the page's thread never waits for one, so it need not wait for them to load.
target_link_options(hopscope PRIVATE -lembind --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINITIAL_MEMORY=32MB $<$<CONFIG:Release>:-Os>)

find_program(HOPSCOPE_RSVG_CONVERT rsvg-convert REQUIRED)
set(logo ${PROJECT_SOURCE_DIR}/packaging/hopscope.svg)
set(icons "")
foreach(side 192 512)
  list(APPEND icons ${CMAKE_CURRENT_BINARY_DIR}/icon-${side}.png)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS ${logo} VERBATIM
    COMMAND ${HOPSCOPE_RSVG_CONVERT} -w ${side} -h ${side} -b "#e9dcc0" -o icon-${side}.png ${logo})
endforeach()

file(GLOB notices CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/third_party/notices/*)
list(FILTER notices EXCLUDE REGEX "/(cli11|glad)\\.txt$")
add_custom_target(site DEPENDS hopscope ${icons} VERBATIM
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/assemble_site.js --out ${HOPSCOPE_SITE} --program $<TARGET_FILE_DIR:hopscope>
          --icons ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/LICENSE ${notices}
          ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
