cmake_minimum_required(VERSION 3.25)
project(phame-embedding LANGUAGES CXX)

# Within Phame's own build, the target is there already.
if(NOT TARGET phame::phame)
  find_package(phame 0.1 REQUIRED)
endif()

add_library(svg-renderer STATIC svg_renderer.cpp)
target_link_libraries(svg-renderer PUBLIC phame::phame)

add_executable(to-svg to_svg.cpp)
target_link_libraries(to-svg PRIVATE svg-renderer)

add_executable(lander lander.cpp)
target_link_libraries(lander PRIVATE svg-renderer)
