# Writes the file `${compiled_in_licences}`. These libraries are headers, static or generated, so their code is in ours, and
# their notices must go wherever that goes.
set(notices "")
foreach(package libcli11-dev libglm-dev libimgui-dev nlohmann-json3-dev python3-glad)
  set(notice "Its licence was not on the machine that built this program; it is in the library's source.\n")
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
  endif()
  string(APPEND notices "\n==== ${package} ====\n\n${notice}")
endforeach()
set(compiled_in_licences ${PROJECT_BINARY_DIR}/compiled-in-licences)
file(CONFIGURE OUTPUT ${compiled_in_licences} CONTENT "@notices@" @ONLY)
