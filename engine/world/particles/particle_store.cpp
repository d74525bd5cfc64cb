#include "world/particles/particle_store.hpp"

#include <bit>

#include "base/vectorise.hpp"
#include "world/saving/archive.hpp"

namespace phame {
namespace {

constexpr std::size_t lanes = ParticleBlock::lanes;
/// A sweep waits until one place in this many is dead.
constexpr std::size_t places_for_each_dead = 8;

/// Returns how many are alive.
PHAME_VECTORISED std::size_t move_all(std::span<ParticleBlock> blocks, float seconds, Fall fall, double clock) {
  std::size_t alive = 0;
  for (ParticleBlock& block : blocks) {
    unsigned alive_here = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      block.x[lane] += block.velocity_x[lane] * seconds + fall.distance.x * block.scale[lane];
      block.y[lane] += block.velocity_y[lane] * seconds + fall.distance.y * block.scale[lane];
      block.velocity_x[lane] += fall.velocity.x * block.scale[lane];
      block.velocity_y[lane] += fall.velocity.y * block.scale[lane];
      alive_here += block.is_alive(lane, clock) ? 1 : 0;
    }
    alive += alive_here;
  }
  return alive;
}

std::uint64_t packed(float high, float low) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(high)} << 32U | std::bit_cast<std::uint32_t>(low);
}

glm::vec2 unpacked(std::uint64_t word) {
  return {std::bit_cast<float>(static_cast<std::uint32_t>(word >> 32U)),
          std::bit_cast<float>(static_cast<std::uint32_t>(word))};
}

}  // namespace

void ParticleStore::advance(double seconds, Vec2 gravity) {
  clock_ += seconds;
  alive_ = move_all(blocks_, static_cast<float>(seconds), Fall(gravity, seconds), clock_);
  if ((used_ - alive_) * places_for_each_dead > used_) sweep();
}

void ParticleStore::add_block() {
  blocks_.emplace_back();
  empty_lanes_from(0);
}

void ParticleStore::sweep() {
  std::size_t kept = 0;
  for (const ParticleBlock& block : blocks_) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      // Which are dead cannot be predicted, so each is written and only then kept or not.
      const bool is_alive = block.is_alive(lane, clock_);
      blocks_[kept / lanes].set(kept % lanes, block.get(lane));
      kept += is_alive ? 1 : 0;
    }
  }
  used_ = kept;
  blocks_.resize((kept + lanes - 1) / lanes);
  if (kept % lanes != 0) empty_lanes_from(kept % lanes);
}

void ParticleStore::empty_lanes_from(std::size_t first) {
  for (std::size_t lane = first; lane < lanes; ++lane) blocks_.back().set(lane, {});
}

void ParticleStore::describe(Archive& archive) {
  // A place that is empty must still look long dead.
  archive.number("particle_clock", clock_, 0);
  std::vector<std::uint64_t> words;
  for_each([&words](const Particle& one) {
    words.insert(words.end(), {packed(one.position.x, one.position.y), packed(one.velocity.x, one.velocity.y),
                               packed(one.scale, one.pace), std::bit_cast<std::uint64_t>(one.birth)});
  });
  archive.bits("particles", words);
  require_fit(words.size() % 4 == 0, "a particle is cut short");
  for (auto word = words.begin(); archive.is_reading() && word != words.end(); word += 4) {
    const Particle one{unpacked(word[0]), unpacked(word[1]), unpacked(word[2]).x, unpacked(word[2]).y,
                       std::bit_cast<double>(word[3])};
    require_fit(one.pace > 0 && one.birth <= clock_, "a particle is not yet born");
    add(one);
  }
}

}  // namespace phame
