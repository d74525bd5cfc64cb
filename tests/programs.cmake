# Tests that run the programs as their users do, and tests of the source tree.

# The system's Python has the packages of tools/debian-packages.txt, which another on the path may lack.
if(EXISTS /usr/bin/python3 AND NOT DEFINED Python3_EXECUTABLE)
  set(Python3_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python3 3.11 REQUIRED)
set(root ${PROJECT_SOURCE_DIR})

function(add_python_test script)
  string(REGEX REPLACE "_test\\.py$" "" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B tests/${script} --verbose WORKING_DIRECTORY ${root})
  set(environment PHAME_BUILD=${PROJECT_BINARY_DIR} PHAME_SANITIZE=$<BOOL:${PHAME_SANITIZE}> PYTHONPATH=${root}/tools)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

add_python_test(layers_test.py)
add_python_test(benchmark_test.py)

add_python_test(player/command_line_test.py)
add_python_test(player/asset_tools_test.py)
add_python_test(player/models_test.py)
add_python_test(player/window_test.py)
add_python_test(player/ui_test.py)
add_python_test(player/recording_test.py)
add_python_test(player/test_command_test.py)
add_python_test(player/video_test.py)
add_python_test(player/explore_test.py)
add_python_test(player/sound_test.py)
add_python_test(player/tiled_test.py)
add_python_test(player/saved_values_test.py)
add_python_test(player/states_test.py)
add_python_test(player/wild_bodies_test.py)
add_python_test(player/scheduler_test.py)
add_python_test(player/limits_test.py)
add_python_test(player/strangers_test.py)
add_python_test(player/saved_forms_test.py)
add_python_test(player/manual_test.py)
add_python_test(player/tutorial_test.py)
add_python_test(player/authoring_test.py)
add_python_test(player/schemas_test.py)
add_python_test(player/pack_test.py)
add_python_test(player/determinism_test.py)
set_tests_properties(player/determinism PROPERTIES LABELS determinism)
# A host would need the sanitizers too.
if(NOT PHAME_SANITIZE)
  add_python_test(player/install_test.py)
endif()

include(${root}/cmake/phame_add_replays.cmake)
phame_add_replays(${root}/scenes)

file(GLOB_RECURSE games CONFIGURE_DEPENDS RELATIVE ${root} ${root}/scenes/main.yaml)
# A name that starts with an underscore is a part for other scenes to include.
file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE ${root} ${root}/scenes/bench/[a-z]*.yaml)
list(FILTER benchmarks EXCLUDE REGEX "\\.replay\\.yaml$")
foreach(scene ${games} ${benchmarks})
  add_test(NAME check/${scene} COMMAND phame-tool check ${scene} WORKING_DIRECTORY ${root})
endforeach()

foreach(scene ${benchmarks})
  cmake_path(GET scene STEM workload)
  add_test(NAME workload/${workload}
           COMMAND Python3::Interpreter -B -m benchmark.verify $<TARGET_FILE:phame-play> ${workload}
           WORKING_DIRECTORY ${root}/tools)
endforeach()
