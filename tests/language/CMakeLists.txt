# One test for each case. A file whose name starts with an underscore is only used by cases.
file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.yaml)
list(FILTER cases EXCLUDE REGEX "/_[^/]*$")
foreach(case IN LISTS cases)
  string(REGEX REPLACE "\\.yaml$" "" name ${case})
  add_test(NAME language/${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py --player $<TARGET_FILE:phame-play> ${case}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
