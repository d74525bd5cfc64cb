#include "base/files.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "../scratch_folder.hpp"

namespace phame {
namespace {

TEST(Files, WritesWholeAndReadsBack) {
  const ScratchFolder folder;
  const std::string bytes("a\0\r\n", 4);
  ASSERT_EQ(write_file(folder / "a", "longer at first"), "");
  ASSERT_EQ(write_file(folder / "a", bytes), "");
  EXPECT_EQ(read_file(folder / "a", 4).bytes, bytes);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
}

TEST(Files, ProblemsNameTheirCause) {
  const ScratchFolder folder;
  EXPECT_EQ(read_file(folder.write("a", "12345"), 4).problem, "it is larger than the limit of 4 bytes");
  EXPECT_EQ(read_file(folder / "b", 4).problem, "there is no such file");
  EXPECT_EQ(read_file(folder / "", 4).problem, "it is a folder");
  EXPECT_EQ(write_file(folder / "", "x"), "it is a folder");
  EXPECT_EQ(write_file(folder / "b/c", "x"), "its folder does not exist");
}

TEST(Files, APipeIsRefusedWithoutWaiting) {
  const ScratchFolder folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(read_file(folder / "pipe", 4).problem, "it is not a regular file");
  EXPECT_EQ(write_file(folder / "pipe", "x"), "it is not a regular file");
}

}  // namespace
}  // namespace phame
