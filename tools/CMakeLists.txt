file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# The library's target has the program's name.
add_executable(phame-tool ${sources})
compile_by_folder(phame-tool ${sources})
add_executable(phame::tool ALIAS phame-tool)
set_target_properties(phame-tool PROPERTIES OUTPUT_NAME phame)
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tinyxml2 REQUIRED)
target_link_libraries(phame-tool PRIVATE phame phame-command-line Threads::Threads tinyxml2::tinyxml2
                                         nlohmann_json::nlohmann_json)
add_dependencies(phame-tool phame-play)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

# A standalone game takes these with it.
function(embed_licence name file)
  set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${name}.cpp
            -DHEADER=${CMAKE_CURRENT_SOURCE_DIR}/shipping/licences.hpp -DNAME=${name} -P ${embed}
    DEPENDS ${file} ${embed}
    VERBATIM)
  target_sources(phame-tool PRIVATE ${name}.cpp)
endfunction()
embed_licence(built_in_licence ${PROJECT_SOURCE_DIR}/LICENSE)
embed_licence(built_in_font_licence ${PROJECT_SOURCE_DIR}/fonts/LICENSE)
embed_licence(compiled_in_licences ${compiled_in_licences})
