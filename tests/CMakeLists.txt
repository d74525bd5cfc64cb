find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(phame-tests ${sources})
target_link_libraries(phame-tests PRIVATE phame GTest::gtest_main GTest::gmock)
target_include_directories(phame-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Optimising the tests would take longer than running them.
target_compile_options(phame-tests PRIVATE -O0)
gtest_discover_tests(phame-tests DISCOVERY_TIMEOUT 60)

add_subdirectory(language)

# The tests of engine/platform make SDL's events.
find_package(SDL2 REQUIRED)
target_link_libraries(phame-tests PRIVATE SDL2::SDL2)

include(programs.cmake)
