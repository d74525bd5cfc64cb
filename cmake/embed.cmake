# Writes a source file that defines the function NAME, declared in HEADER, to give the bytes of INPUT.
#   cmake -DINPUT=file -DOUTPUT=file.cpp -DHEADER=header.hpp -DNAME=function -P embed.cmake
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::span<const unsigned char> phame::${NAME}() {
  static const unsigned char bytes[] = {${bytes}};
  return bytes;
}
")
