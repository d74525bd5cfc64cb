#include "platform/program.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "platform/host_error.hpp"

namespace phame {
namespace {

TEST(ProgramDeathTest, ExhaustedMemoryIsAMessage) {
  const auto body = []() -> int { throw std::bad_alloc(); };
  EXPECT_EXIT(std::exit(run_program("game", body)), testing::ExitedWithCode(1), "^game: error: out of memory\n$");
}

TEST(ProgramDeathTest, WhatTheMachineLacksIsAMessage) {
  const auto body = []() -> int { throw HostError("no display"); };
  EXPECT_EXIT(std::exit(run_program("game", body)), testing::ExitedWithCode(2), "^game: error: no display\n$");
}

}  // namespace
}  // namespace phame
