#pragma once

#include <span>

#include "world/movement/crowd.hpp"
#include "world/movement/terrain.hpp"

namespace phame {

struct World;

/// A platform that is not where it was.
struct Shift {
  NodeId node;
  Solidity solidity;
  Box from;
  Box to;
  /// It went all the way there, and did not jump.
  bool swept;
  /// `from` is where it was when the round began, and not where an earlier shift of the round left it.
  bool from_start = true;

  /// How far all of it went. One that only grows or shrinks at one side goes nowhere.
  [[nodiscard]] Vec2 travel() const;
};

/// One round of carrying and pushing a crowd's riders, after some of its platforms have moved together.
class Carrying {
 public:
  /// What it works in, kept so that a round allocates nothing.
  struct Room {
    struct Contact {
      /// Orders the riders that one platform meets.
      double when;
      std::size_t rider;
      int axis;
      double direction;
    };

    std::vector<Obstacle> obstacles;
    std::vector<Contact> contacts;
    /// Gains each node with children that is moved.
    std::vector<NodeId> moved_parents;
  };

  /// The crowd's boxes are already the new ones.
  Carrying(World& world, Crowd& crowd, std::span<const Shift> shifts, std::uint64_t round, Room& room);

  void run();

 private:
  [[nodiscard]] Box box_before(const Shift& shift, const Rider& rider) const;
  [[nodiscard]] bool acts_on(const Shift& shift, const Rider& rider) const;
  [[nodiscard]] bool is_part_of_motion(const Platform& platform) const;
  void carry_riders(const Shift& shift);
  void carry(Rider& rider, const Shift& shift);
  void push_riders(const Shift& shift);
  /// Takes the contacts from `first` on off the list, soonest first.
  template <typename Visit>
  void for_contacts_from(std::size_t first, Visit visit);
  /// Takes the pivot towards `goal(body, axis)` along x and then y, and passes the motion on if it is a platform.
  template <typename Goal>
  void shove(Rider& rider, const Shift& shift, Goal goal);

  World& world_;
  Crowd& crowd_;
  std::span<const Shift> shifts_;
  std::uint64_t round_;
  Room& room_;
  /// The shift that began the motion in hand, and how many riders that has been passed through.
  std::size_t cause_ = 0;
  int depth_ = 0;
  std::size_t shoves_left_;
};

}  // namespace phame
