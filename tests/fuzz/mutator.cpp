// Changing bytes at random seldom leaves a file that loads, so most changes here are of whole numbers, words and lines.

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <random>
#include <string>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace {

constexpr auto awkward_numbers = std::to_array<std::string_view>(
    {"0",    "1",     "2",      "3",      "7",      "-1",    "0.5",        "-0.5",       "255",
     "256",  "32768", "65535",  "-32769", "65536",  "1e-30", "2147483647", "4294967295", "-2147483648",
     "1e19", "1e39",  "1e-320", "1e308",  "-1e308", "1/0",   "0/0",        "null"});

struct Piece {
  std::size_t at = 0;
  std::size_t size = 0;
};

bool is_in_number(unsigned char byte) { return std::isdigit(byte) != 0 || byte == '.'; }
bool is_in_word(unsigned char byte) { return std::isalpha(byte) != 0 || byte == '_'; }
bool is_in_line(unsigned char byte) { return byte != '\n'; }

/// The first run of such bytes that ends after a random place. It may be empty.
Piece pick(std::string_view text, bool (*belongs)(unsigned char), std::minstd_rand& random) {
  std::size_t at = random() % text.size();
  while (at < text.size() && !belongs(text[at])) ++at;
  std::size_t end = at;
  while (end < text.size() && belongs(text[end])) ++end;
  while (at > 0 && belongs(text[at - 1])) --at;
  return {at, end - at};
}

/// Those of the dictionary that `PHAME_WORDS` names.
std::vector<std::string> read_words() {
  const char* path = std::getenv("PHAME_WORDS");
  std::ifstream file(path != nullptr ? path : "");
  std::vector<std::string> words{"none"};
  for (std::string word; file >> std::quoted(word);) words.push_back(word);
  return words;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
  static const std::vector<std::string> words = read_words();
  std::minstd_rand random(seed);
  const auto choice = random() % 10;
  if (size == 0 || choice < 3) return LLVMFuzzerMutate(bytes, size, most);

  std::string text(reinterpret_cast<const char*>(bytes), size);
  const auto belongs = choice < 6 ? is_in_number : choice < 8 ? is_in_word : is_in_line;
  const Piece target = pick(text, belongs, random);
  const Piece source = pick(text, belongs, random);
  std::string other = text.substr(source.at, source.size);
  if (belongs == is_in_number) other = awkward_numbers[random() % awkward_numbers.size()];
  if (choice == 7) other = words[random() % words.size()];
  if (belongs == is_in_line) other = choice == 8 ? "" : other + '\n' + text.substr(target.at, target.size);
  text.replace(target.at, target.size, other);
  size = std::min(text.size(), most);
  std::memcpy(bytes, text.data(), size);
  return size;
}
