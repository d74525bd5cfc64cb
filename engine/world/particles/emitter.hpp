#pragma once

#include <optional>

#include "base/random.hpp"
#include "world/particles/emitter_settings.hpp"
#include "world/particles/particle_store.hpp"
#include "world/space/affine.hpp"

namespace phame {

class Archive;
class Hasher;

/// The particles of one `particles` node. It is plain data: a copy goes on the same way.
///
///     Emitter emitter(Random(seed, stream));     // a stream that no other emitter, nor gameplay, has
///     emitter.advance(settings, to_world, dt);   // in phase 2 of every tick
///     emitter.burst(settings, to_world, 50);     // whenever a script says so
///
/// `to_world` leads from the emitter's local space to its world: the space of the children of the nearest camera above
/// it, or else the stage's. Particles live there, so they stay put when the emitter or its ancestors move, and the
/// camera still moves over them. The emitter's turn and scale at a particle's birth set its direction, speed and size.
/// `local` particles live in the emitter's own space instead. `ParticleView` reads them for drawing.
///
/// `advance` and `burst` throw `RunError` past `limits::particles`.
class Emitter {
 public:
  explicit Emitter(const Random& random) : random_(random) {}

  /// Ages and moves the living, then emits what `rate` asks for: each at its own moment within the tick, from where the
  /// emitter was then. Call it while paused too, with 0 seconds, or drawing goes on interpolating the last tick.
  /// Returns how many outlived the move or were born.
  std::size_t advance(const EmitterSettings& settings, const Affine& to_world, double seconds);
  /// Emits `count`, rounded down, here and now, whether or not it is `emitting`. Returns how many were born.
  std::size_t burst(const EmitterSettings& settings, const Affine& to_world, double count);
  /// Leaves no trail along the jump that the emitter has just made, for `snap()` and `reparent()`.
  void snap() { trail_from_.reset(); }
  /// The same between ticks, and for a new emitter: the next tick's trail begins where it is now.
  void snap_to(const Affine& to_world) { trail_from_ = local_ ? Affine{} : to_world; }

  [[nodiscard]] std::size_t alive() const { return store_.alive(); }
  void hash(Hasher& hasher) const;
  void describe(Archive& archive);

 private:
  friend class ParticleView;

  /// Follows a change of `local`, and returns the transform from the emitter to the space of the particles.
  Affine settle_space(bool local, const Affine& to_world);
  /// Takes the living through `change`, and counts their positions from `origin` after it.
  void carry(const Affine& change, Vec2 origin);
  std::size_t emit_steadily(const EmitterSettings& settings, const Affine& place, double seconds);
  /// How many of `wanted` may be born.
  [[nodiscard]] std::size_t room_for(double wanted, const EmitterSettings& settings) const;

  ParticleStore store_;
  Random random_;
  /// Positions count from here, near the emitter, so that floats are as exact far out in a world as at its zero.
  Vec2 origin_{0, 0};
  bool local_ = false;
  /// The part of a particle that `rate` has asked for and not yet got.
  double owed_ = 0;
  /// Where it was at the last tick, if it was emitting or had jumped.
  std::optional<Affine> trail_from_;
  /// Of the last tick, which drawing goes back into.
  double last_seconds_ = 0;
  Vec2 last_gravity_{0, 0};
};

}  // namespace phame
