# Compiles files into a target, so that the programs run from anywhere.
#
#   hopscope_embed(TARGET NAME FILES file...)
#
# gives the target's sources the header "embedded/NAME.hpp", in which `hopscope::embedded::NAME()` lists the
# files in the order given. A file is known by its name, without its folder.
# The assembler reads the bytes (.incbin), which is quick and needs no tool built for the host. WebAssembly's
# assembler cannot, so there the compiler does (#embed).
include_guard(GLOBAL)

function(hopscope_embed target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES")
  set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  set(paths "")
  set(blobs "")
  set(entries "")
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    cmake_path(GET file FILENAME label)
    list(LENGTH paths index)
    list(APPEND paths ${file})
    set(symbol hopscope_${name}_${index})
    if(EMSCRIPTEN)
      string(APPEND blobs "constexpr unsigned char ${symbol}[] = {\n#embed \"${file}\"\n};\n")
      string(APPEND entries "      {\"${label}\", {reinterpret_cast<const char*>(${symbol}), sizeof ${symbol}}},\n")
    else()
      string(APPEND blobs "HOPSCOPE_EMBED(${symbol}, \"${file}\")\n")
      string(APPEND entries "      {\"${label}\", {${symbol}, ${symbol}_size}},\n")
    endif()
  endforeach()
  list(LENGTH paths count)

  set(source ${generated}/embedded/${name}.cpp)
  configure_file(${templates}/file.hpp ${generated}/embedded/file.hpp COPYONLY)
  configure_file(${templates}/list.hpp.in ${generated}/embedded/${name}.hpp @ONLY)
  configure_file(${templates}/list.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} PRIVATE ${generated})
  set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                              PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON
                                         COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-Wno-c23-extensions>)
endfunction()
