#include "schema/buttons.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

TEST(Buttons, NoNameOrUsageStandsTwice) {
  for (std::uint32_t button = 0; button < button_count; ++button) {
    EXPECT_EQ(find_button(button_name(button)), button);
    EXPECT_EQ(button_for_usage(buttons[button].usage).value_or(button), button);
  }
}

TEST(Buttons, KeysAreFoundByTheirUsage) {
  for (const Button key : {Button{"a", 0x04}, {"0", 0x27}, {"space", 0x2C}, {"f12", 0x45}, {"left", 0x50}}) {
    EXPECT_EQ(button_name(button_for_usage(key.usage).value()), key.name);
  }
  EXPECT_FALSE(button_for_usage(0));
  EXPECT_FALSE(find_button("spcae"));
  EXPECT_FALSE(is_key(find_button("pad_stick_left").value()));
}

}  // namespace
}  // namespace phame
