#include <gmock/gmock.h>

#include "base/files.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

/// Each file as `name=bytes`.
std::vector<std::string> contents(const ScratchFolder& folder) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder / ""))
    files.push_back(entry.path().filename().string() + "=" + read_file(entry.path(), 100).bytes);
  return files;
}

TEST(WriteFiles, ReplacesAndAdds) {
  const ScratchFolder folder;
  const std::vector<OutputFile> files{{folder.write("a", "old"), "1"}, {folder / "b", "2"}};
  EXPECT_EQ(write_files(files), "");
  EXPECT_THAT(contents(folder), testing::UnorderedElementsAre("a=1", "b=2"));
}

TEST(WriteFiles, ChangesNothingWhenOneCannotBeWritten) {
  const ScratchFolder folder;
  const std::vector<OutputFile> files{{folder.write("a", "old"), "1"}, {folder / "none/b", "2"}};
  EXPECT_EQ(write_files(files), "cannot write '" + files[1].path.string() + "': its folder does not exist");
  EXPECT_THAT(contents(folder), testing::ElementsAre("a=old"));
}

TEST(WriteFiles, PutsOldFilesBackWhenOneCannotTakeItsPlace) {
  const ScratchFolder folder;
  const std::vector<OutputFile> files{
      {folder.write("a", "old"), "1"}, {folder / "b", "2"}, {folder / std::string(1000, 'c'), "3"}};
  EXPECT_THAT(write_files(files), testing::EndsWith("file name too long"));
  EXPECT_THAT(contents(folder), testing::ElementsAre("a=old"));
}

}  // namespace
}  // namespace phame
