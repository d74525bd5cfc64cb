# find_package(phame) gives the library phame::phame, the programs phame::play and phame::tool, and phame_add_replays().
include(${CMAKE_CURRENT_LIST_DIR}/phame-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/phame_add_replays.cmake)
