# phame_add_replays(FOLDER) makes a ctest test, named replay/PATH, of each *.replay.yaml in and below FOLDER. It runs them
# with the target phame::tool.
function(phame_add_replays folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE replays CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.replay.yaml
       ${folder}/*.replay.yml)
  if(NOT replays)
    message(FATAL_ERROR "There is no *.replay.yaml in ${folder}")
  endif()
  foreach(replay ${replays})
    add_test(NAME replay/${replay} COMMAND phame::tool test -- ${replay} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endforeach()
endfunction()
