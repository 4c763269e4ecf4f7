# What is installed beside the programs, and the Debian packages that hold it all.
include(CMakePackageConfigHelpers)

foreach(program hopscope hopscope-cli)
  if(TARGET ${program})
    set(man_page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6)
    configure_file(${program}.6.in ${man_page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${man_page}.gz PATHS ${man_page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(TARGETS ${program} COMPONENT programs)
    install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
  endif()
endforeach()
if(TARGET hopscope)
  install(FILES hopscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
  install(FILES hopscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT programs)
  install(FILES hopscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT programs)
endif()

# The manual keeps its folders, so that its links work. Debian looks for each package's licence as "copyright".
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/third_party
        TYPE DOC COMPONENT programs PATTERN *.cmake EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
        TYPE DOC COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libhopscope-dev RENAME copyright
        COMPONENT library)

# find_package(Hopscope) gives hopscope::rules and hopscope::ai.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hopscope)
foreach(library fmt rules records engine ai)
  set_target_properties(hopscope_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS hopscope_${library} EXPORT HopscopeTargets COMPONENT library
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hopscope)
endforeach()
include(public_headers.cmake)
hopscope_install_headers(rules/history.hpp rules/legal_moves.hpp rules/notation.hpp ai/evaluation.hpp
                         ai/trace/trace_writer.hpp)
install(EXPORT HopscopeTargets NAMESPACE hopscope:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(HopscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES HopscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/HopscopeConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hopscope authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME hopscope)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "Play and learn both games, step through multi-jumps, and ask the engine why.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
if(TARGET hopscope)
  # OpenGL is loaded at run time, where dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS libgl1)
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS libnotify-bin)
endif()
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libhopscope-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The rules and the engine, as static libraries with a CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libfmt-dev, libexpected-dev")
include(CPack)
