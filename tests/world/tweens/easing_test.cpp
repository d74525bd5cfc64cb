#include "world/tweens/easing.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "schema/type.hpp"

namespace phame {
namespace {

double eased(std::string_view name, double t) {
  return ease(std::ranges::find(ease_names, name) - ease_names.begin(), t);
}

TEST(Easing, EveryCurveRunsFromExactlyZeroToExactlyOneWithoutAJump) {
  for (const std::string_view name : ease_names) {
    EXPECT_EQ(eased(name, 0), 0) << name;
    EXPECT_EQ(eased(name, 1), 1) << name;
    for (int i = 0; i < 1000; ++i) ASSERT_NEAR(eased(name, i / 1000.0), eased(name, (i + 1) / 1000.0), 0.05) << name;
  }
}

TEST(Easing, TheCurvesAreTheCustomaryOnes) {
  struct Row {
    std::string curve;
    /// In at 0.3, out at 0.3, in-out at 0.3.
    std::array<double, 3> values;
  };
  const std::vector<Row> rows = {
      {"quad", {0.09, 0.51, 0.18}},
      {"cubic", {0.027, 0.657, 0.108}},
      {"quart", {0.0081, 0.7599, 0.0648}},
      {"sine", {0.1089934758, 0.4539904997, 0.2061073739}},
      {"expo", {0.0078125, 0.875, 0.03125}},
      {"circ", {0.04606079858, 0.7141428429, 0.1}},
      {"back", {-0.08019954, 0.90713226, -0.078833484}},
      {"elastic", {-0.00390625, 0.875, 0.02393888885}},
      {"bounce", {0.069375, 0.680625, 0.045}},
  };
  EXPECT_EQ(eased("linear", 0.3), 0.3);
  for (const auto& [curve, values] : rows) {
    EXPECT_NEAR(eased("in_" + curve, 0.3), values[0], 1e-9) << curve;
    EXPECT_NEAR(eased("out_" + curve, 0.3), values[1], 1e-9) << curve;
    EXPECT_NEAR(eased("in_out_" + curve, 0.3), values[2], 1e-9) << curve;
    EXPECT_NEAR(eased("in_out_" + curve, 0.7), 1 - values[2], 1e-9) << curve;
  }
}

}  // namespace
}  // namespace phame
