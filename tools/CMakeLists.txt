# The library's target has the program's name.
add_executable(phame-tool check.cpp command_line.cpp make_atlas.cpp make_font.cpp)
set_target_properties(phame-tool PROPERTIES OUTPUT_NAME phame)
target_link_libraries(phame-tool PRIVATE phame phame-command-line)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
