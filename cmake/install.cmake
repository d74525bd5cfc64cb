# What `cmake --install` copies, and the Debian package of it that `cpack` makes. Nothing in it names its own place, so
# the installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Until 1.0, each minor version may change the API.
set_target_properties(phame PROPERTIES VERSION ${PROJECT_VERSION}
                                       SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(phame-play phame-tool PROPERTIES INSTALL_RPATH $ORIGIN/${to_libraries})
set_target_properties(phame-play PROPERTIES EXPORT_NAME play)
set_target_properties(phame-tool PROPERTIES EXPORT_NAME tool)
install(TARGETS phame phame-play phame-tool EXPORT phame-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/phame TYPE INCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/phame)
write_basic_package_version_file(phame-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT phame-targets NAMESPACE phame:: DESTINATION ${package})
install(FILES cmake/phame-config.cmake cmake/phame_add_replays.cmake ${PROJECT_BINARY_DIR}/phame-config-version.cmake
        DESTINATION ${package})

set(data ${CMAKE_INSTALL_DATADIR}/phame)
install(DIRECTORY examples fonts scenes schemas DESTINATION ${data}
        PATTERN bench EXCLUDE REGEX "\\.(actual|diff)\\.png$" EXCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)
install(FILES fonts/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/fonts)
# The font and some libraries are built in, so their licences belong here too.
file(READ LICENSE licence)
file(READ fonts/LICENSE font_licence)
file(READ ${compiled_in_licences} others)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${licence}\nThe font, DejaVu Sans:\n\n${font_licence}${others}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Phame developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game engine whose games are YAML scene files")
set(CPACK_PACKAGE_DESCRIPTION "The player, the authoring tool, the manual and example games, with the library\nand headers for embedding the engine in a C++ program.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# SDL opens these while it runs, so dpkg-shlibdeps cannot see them: OpenGL, and udev to notice pads.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri, libudev1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg")
include(CPack)
