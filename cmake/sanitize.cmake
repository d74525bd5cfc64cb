option(PHAME_SANITIZE "Build under ASan and UBSan, with the fuzzers. It needs clang." OFF)
if(NOT PHAME_SANITIZE)
  return()
endif()

# The checks that are left out take long to compile, and what they would find also crashes or is found by ASan.
set(sanitizers -fsanitize=address,undefined -fno-sanitize=null,vptr,function,object-size,pointer-overflow)
# Counters alone guide the fuzzers: a call at each comparison would make the tests several times slower.
set(cxx_options ${sanitizers} -fsanitize-coverage=inline-8bit-counters,pc-table -D_GLIBCXX_ASSERTIONS)
add_compile_options(-O1 "$<$<COMPILE_LANGUAGE:CXX>:-gline-tables-only;-fno-omit-frame-pointer;${cxx_options}>")
add_link_options(${sanitizers})
