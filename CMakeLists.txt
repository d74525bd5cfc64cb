cmake_minimum_required(VERSION 3.25)
project(phame VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds would make results depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wshadow;-Werror>")
# libstdc++ 12's stable_sort calls what it has itself deprecated, and `#pragma GCC ivdep` is only a hint.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations;-Wno-unknown-pragmas>")
add_link_options(LINKER:--as-needed)

find_package(PkgConfig REQUIRED)
include(cmake/compile_by_folder.cmake)
include(cmake/licences.cmake)
include(cmake/sanitize.cmake)

add_subdirectory(engine)

# For engine/platform/command_line.hpp. The file that includes it is built with -O0 to save time.
find_package(CLI11 REQUIRED)
add_library(phame-command-line INTERFACE)
target_link_libraries(phame-command-line INTERFACE CLI11::CLI11)
target_compile_definitions(phame-command-line INTERFACE PHAME_VERSION="${PROJECT_VERSION}")

add_subdirectory(player)
add_subdirectory(tools)
include(cmake/install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(examples/embedding)
  add_subdirectory(tests)
endif()
