#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assets/packing/make_atlas.hpp"
#include "test_replays.hpp"
#include "text/make_font/make_font.hpp"

// The commands of `phame`, a file each. They return the exit status.
namespace phame {

struct ExploreOptions {
  std::string scene;
  double seconds = 30;
  std::string output = "failure.replay.yaml";
  std::optional<std::uint64_t> seed;
  std::vector<std::string> overrides;
  /// 0 is one for each core.
  unsigned jobs = 0;
};

struct CheckOptions {
  std::vector<std::string> files;
  /// `text` or `json`.
  std::string format = "text";
};

struct SchemaOptions {
  /// Which is printed, when no file is to be written.
  std::string kind = "scene";
  std::string folder;
  std::string reference;
};

struct PackOptions {
  std::string game;
  std::string output;
  std::vector<std::string> extras;
  bool standalone = false;
};

int new_command(const std::string& folder);
int check_command(const CheckOptions& options);
int schema_command(const SchemaOptions& options);
int pack_command(const PackOptions& options);
int test_command(const TestOptions& options);
int explore_command(const ExploreOptions& options);
int make_atlas_command(const AtlasOptions& options);
int make_font_command(const FontRecipe& recipe);

}  // namespace phame
