find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(phame-tests ${sources})
target_link_libraries(phame-tests PRIVATE phame GTest::gtest_main GTest::gmock)
gtest_discover_tests(phame-tests)
