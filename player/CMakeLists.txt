file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(PHAME_SANITIZE)
  # ASan has an operator new of its own.
  list(FILTER sources EXCLUDE REGEX large_allocations)
endif()
add_executable(phame-play ${sources})
compile_by_folder(phame-play ${sources})
target_link_libraries(phame-play PRIVATE phame phame-command-line)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_include_directories(phame-play PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
target_link_libraries(phame-play PRIVATE PkgConfig::imgui ${CMAKE_DL_LIBS})
