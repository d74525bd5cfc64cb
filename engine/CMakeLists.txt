find_package(fmt REQUIRED)
find_package(glm REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(phame SHARED ${sources})
compile_by_folder(phame ${sources})
add_library(phame::phame ALIAS phame)
# The headers of phame/ are the API, and need only the standard library. The rest is for this project's own programs.
target_include_directories(phame PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(phame PUBLIC cxx_std_20)
# Calls within the library are direct and can be inlined, and the loader has few symbols to look up at start-up.
target_compile_options(phame PRIVATE -fno-semantic-interposition $<$<COMPILE_LANGUAGE:CXX>:-fvisibility-inlines-hidden>)
target_link_options(phame PRIVATE LINKER:-Bsymbolic-functions)
target_link_libraries(phame PUBLIC $<BUILD_INTERFACE:fmt::fmt> $<BUILD_INTERFACE:glm::glm>)

find_package(SDL2 REQUIRED)
target_link_libraries(phame PRIVATE SDL2::SDL2)

find_package(Freetype REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET fribidi)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
target_link_libraries(phame PRIVATE Freetype::Freetype PkgConfig::fribidi PkgConfig::harfbuzz PkgConfig::spng)

find_package(Threads REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
target_link_libraries(phame PRIVATE PkgConfig::sndfile Threads::Threads)

find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tinyxml2 REQUIRED)
target_link_libraries(phame PRIVATE JPEG::JPEG nlohmann_json::nlohmann_json tinyxml2::tinyxml2)

find_package(TinyGLTF REQUIRED)
find_package(tinyobjloader REQUIRED)
target_link_libraries(phame PRIVATE TinyGLTF::TinyGLTF tinyobjloader::tinyobjloader)

find_package(box2d REQUIRED)
target_link_libraries(phame PRIVATE box2d::box2d)

pkg_check_modules(compression REQUIRED IMPORTED_TARGET minizip zlib libzstd)
target_link_libraries(phame PRIVATE PkgConfig::compression)

set(font ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans.ttf)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_command(
  OUTPUT built_in_font.cpp
  COMMAND ${CMAKE_COMMAND} -DINPUT=${font} -DOUTPUT=built_in_font.cpp -DHEADER=text/built_in_font.hpp
          -DNAME=built_in_font -P ${embed}
  DEPENDS ${font} ${embed}
  VERBATIM)
target_sources(phame PRIVATE built_in_font.cpp)

# Without --reproducible, glad downloads the specification.
find_program(GLAD glad REQUIRED)
add_custom_command(
  OUTPUT glad/src/gl.c glad/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path glad c
  VERBATIM)
target_sources(phame PRIVATE glad/src/gl.c)
# A host may have a glad of its own.
set_target_properties(phame PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(phame SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/glad/include)

find_package(yaml-cpp REQUIRED)
pkg_check_modules(base_libraries REQUIRED IMPORTED_TARGET libutf8proc libxxhash sleef)
target_link_libraries(phame PRIVATE yaml-cpp PkgConfig::base_libraries)

# g++ joins the halves of a Vec2 by way of the stack, and stalls on reading them back.
target_compile_options(phame PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# Without these, g++ merges the interpreter's jumps to the next instruction, which then predict worse.
set_source_files_properties(
  world/interpreter/interpreter.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-gcse;-fno-crossjumping>")
