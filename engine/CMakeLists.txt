find_package(fmt REQUIRED)
find_package(glm REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(phame SHARED ${sources})
target_include_directories(phame PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(phame PRIVATE -fno-semantic-interposition)
target_link_libraries(phame PUBLIC fmt::fmt glm::glm)

find_package(SDL2 REQUIRED)
target_link_libraries(phame PRIVATE SDL2::SDL2)
