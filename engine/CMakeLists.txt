find_package(fmt REQUIRED)
find_package(glm REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(phame SHARED ${sources})
target_include_directories(phame PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# Calls within the library are direct and can be inlined, and the loader has few symbols to look up at start-up.
target_compile_options(phame PRIVATE -fno-semantic-interposition -fvisibility-inlines-hidden)
target_link_options(phame PRIVATE LINKER:-Bsymbolic-functions)
target_link_libraries(phame PUBLIC fmt::fmt glm::glm)

find_package(SDL2 REQUIRED)
target_link_libraries(phame PRIVATE SDL2::SDL2)
