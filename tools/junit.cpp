#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "test_replays.hpp"

namespace phame {
namespace {

/// XML has no way to write most control characters, or bytes that are not UTF-8.
std::string xml_characters(std::string_view text) {
  std::string kept;
  for (const char32_t c : decode_utf8(text)) {
    const bool allowed = (c >= ' ' || c == '\n' || c == '\t') && c != 0xFFFE && c != 0xFFFF;
    append_utf8(kept, allowed ? c : U'\uFFFD');
  }
  return kept;
}

void add_text_element(tinyxml2::XMLPrinter& xml, const char* name, const std::string& text,
                      const std::string& message = {}) {
  xml.OpenElement(name);
  if (!message.empty()) xml.PushAttribute("message", xml_characters(message).c_str());
  xml.PushText(xml_characters(text).c_str());
  xml.CloseElement();
}

}  // namespace

std::string junit_report(std::span<const ReplayResult> results) {
  const auto unusable = std::ranges::count(results, true, &ReplayResult::unusable);
  const auto passed = std::ranges::count(results, "", &ReplayResult::failure);
  tinyxml2::XMLPrinter xml;
  xml.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
  xml.OpenElement("testsuites");
  xml.OpenElement("testsuite");
  xml.PushAttribute("name", "phame");
  xml.PushAttribute("tests", static_cast<int>(results.size()));
  xml.PushAttribute("failures", static_cast<int>(std::ssize(results) - passed - unusable));
  xml.PushAttribute("errors", static_cast<int>(unusable));
  for (const ReplayResult& result : results) {
    xml.OpenElement("testcase");
    xml.PushAttribute("classname", "phame");
    xml.PushAttribute("name", xml_characters(result.path).c_str());
    xml.PushAttribute("time", fmt::format("{:.3f}", result.seconds).c_str());
    if (!result.failure.empty())
      add_text_element(xml, result.unusable ? "error" : "failure", result.errors, result.failure);
    if (!result.output.empty()) add_text_element(xml, "system-out", result.output);
    xml.CloseElement();
  }
  xml.CloseElement();
  xml.CloseElement();
  return xml.CStr();
}

}  // namespace phame
