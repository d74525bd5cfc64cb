#include "platform/save_folder.hpp"

#include <gmock/gmock.h>

#include <cerrno>
#include <csignal>
#include <utility>
#include <vector>

#include "scratch_folder.hpp"

namespace phame {
namespace {

using SaveStep = SaveFolder::Step;

class SaveFolderTest : public testing::Test {
 protected:
  /// Those that replacing a file takes.
  std::vector<SaveStep> steps(const std::filesystem::path& folder) const {
    std::vector<SaveStep> taken;
    EXPECT_EQ(SaveFolder(folder, [&](SaveStep step) { return taken.push_back(step), 0; }).write("a", new_), "");
    return taken;
  }

  /// Writes the new file over the old, and calls `fault` before the step with that index.
  std::string replace(std::size_t index, const std::function<int()>& fault) const {
    return SaveFolder(folder_, [&, next = std::size_t{0}](SaveStep) mutable { return next++ == index ? fault() : 0; })
        .write("a", new_);
  }

  void put_old() const { ASSERT_EQ(SaveFolder(folder_).write("a", old_), ""); }
  [[nodiscard]] std::string contents() const { return SaveFolder(folder_).read("a").bytes; }
  [[nodiscard]] std::ptrdiff_t files() const { return std::distance(std::filesystem::directory_iterator(folder_), {}); }

  ScratchFolder scratch_;
  std::filesystem::path folder_ = scratch_ / "saves";
  std::string old_ = "old";
  std::string new_ = std::string(100'000, 'n');
};

TEST_F(SaveFolderTest, WritesSyncsRenamesAndSyncsTheFolder) {
  using enum SaveStep;
  EXPECT_THAT(steps(folder_), testing::ElementsAre(make_folder, make_folder, lock, lock, create, write, write, sync,
                                                   close, rename, sync_folder));
}

TEST_F(SaveFolderTest, AFullDiskAtAnyStepIsReportedAndLeavesAWholeFile) {
  put_old();
  const std::vector<SaveStep> all = steps(folder_);
  for (std::size_t i = 0; i < all.size(); ++i) {
    put_old();
    EXPECT_EQ(replace(i, [] { return ENOSPC; }), "no space left on device") << i;
    EXPECT_TRUE(contents() == (all[i] == SaveStep::sync_folder ? new_ : old_)) << i;
    EXPECT_EQ(files(), 1) << i;
  }
}

TEST_F(SaveFolderTest, AKillAtAnyStepLeavesAWholeFileAndTheNextWriteTidiesUp) {
  put_old();
  const std::vector<SaveStep> all = steps(folder_);
  for (std::size_t i = 0; i < all.size(); ++i) {
    put_old();
    EXPECT_EQ(files(), 1) << i;
    EXPECT_EXIT(replace(i, [] { return std::raise(SIGKILL); }), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(contents() == (all[i] == SaveStep::sync_folder ? new_ : old_)) << i;
  }
}

TEST_F(SaveFolderTest, AFolderThatCannotBeMadeIsReported) {
  EXPECT_EQ(replace(0, [] { return EACCES; }), "permission denied");
  EXPECT_FALSE(SaveFolder(folder_).read("a").exists);
}

TEST_F(SaveFolderTest, AnInterruptedWriteGoesOn) {
  put_old();
  EXPECT_EQ(replace(3, [] { return EINTR; }), "");
  EXPECT_TRUE(contents() == new_);
}

}  // namespace
}  // namespace phame
