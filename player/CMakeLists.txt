add_executable(phame-play command_line.cpp headless_play.cpp main.cpp playthrough.cpp windowed_play.cpp)
target_link_libraries(phame-play PRIVATE phame phame-command-line)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
