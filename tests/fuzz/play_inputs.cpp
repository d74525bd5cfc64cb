// Stands in for libFuzzer in a build without it: plays each file that is named, once.

#include <cstdint>
#include <cstdio>
#include <span>

#include "base/files.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);

int main(int count, char** arguments) {
  for (const char* path : std::span(arguments, count).subspan(1)) {
    const phame::FileContents file = phame::read_file(path, SIZE_MAX);
    std::fprintf(stderr, "%s %s\n", path, file.problem.c_str());
    if (!file.problem.empty()) return 1;
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(file.bytes.data()), file.bytes.size());
  }
}
