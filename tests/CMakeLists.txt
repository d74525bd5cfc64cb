find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
if(PHAME_SANITIZE)
  # It counts with an operator new of its own.
  list(FILTER sources EXCLUDE REGEX allocation_test)
endif()
add_executable(phame-tests ${sources})
compile_by_folder(phame-tests ${sources})
target_link_libraries(phame-tests PRIVATE phame GTest::gtest_main GTest::gmock)
target_include_directories(phame-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(phame-tests PRIVATE PHAME_SCENES="${PROJECT_SOURCE_DIR}/scenes")
# Optimising the tests would take longer than running them.
target_compile_options(phame-tests PRIVATE -O0)
gtest_discover_tests(phame-tests DISCOVERY_TIMEOUT 60)

add_subdirectory(fuzz)
add_subdirectory(language)

# The tests of engine/platform make SDL's events.
find_package(SDL2 REQUIRED)
target_link_libraries(phame-tests PRIVATE SDL2::SDL2)

# The tests of sounds encode their own files.
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
target_link_libraries(phame-tests PRIVATE PkgConfig::sndfile)

# The test of shaping by pairs compares with HarfBuzz.
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
target_link_libraries(phame-tests PRIVATE PkgConfig::harfbuzz)

# The tests of the JPEG decoder make their files.
find_package(JPEG REQUIRED)
target_link_libraries(phame-tests PRIVATE JPEG::JPEG)

include(programs.cmake)
