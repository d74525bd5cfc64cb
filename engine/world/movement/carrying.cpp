#include "world/movement/carrying.hpp"

#include <utility>

#include "world/movement/map_body.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Contact = Carrying::Room::Contact;

// These bound the stack and the time that any heap of crates can take.
constexpr int longest_chain = 256;
constexpr std::size_t shoves_for_each = 32;

bool is_nothing(Vec2 way) { return std::abs(way.x) + std::abs(way.y) < flush_tolerance; }

double face_of(const Box& box, int axis, double direction) { return direction > 0 ? box.max[axis] : box.min[axis]; }

Box box_between(const Box& from, const Box& to, double part) {
  return {from.min + (to.min - from.min) * part, from.max + (to.max - from.max) * part};
}

/// The face of a platform that runs into a body, which has itself gone from `was` to `now`.
std::optional<Contact> find_contact(const Shift& shift, const Box& was, const Box& now) {
  if (!shift.swept && !shift.to.overlaps(now)) return std::nullopt;
  for (const auto& [axis, direction] : {std::pair{1, -1.0}, {1, 1.0}, {0, -1.0}, {0, 1.0}}) {
    const double gap = (face_of(was, axis, -direction) - face_of(shift.from, axis, direction)) * direction;
    const double depth = (face_of(shift.to, axis, direction) - face_of(now, axis, -direction)) * direction;
    if (gap >= -flush_tolerance && depth > flush_tolerance) {
      const double when = std::max(gap, 0.0) / (gap + depth);
      // A moment later, so that two corners that meet count too.
      const double later = when + 2 * flush_tolerance / (gap + depth);
      if (share_range(box_between(shift.from, shift.to, later), box_between(was, now, later), 1 - axis)) {
        return Contact{when, 0, axis, direction};
      }
    }
    if (shift.solidity == Solidity::one_way) break;
  }
  return std::nullopt;
}

}  // namespace

Vec2 Shift::travel() const {
  const Vec2 first = to.min - from.min;
  const Vec2 last = to.max - from.max;
  return greatest(least(first, last), least(greatest(first, last), {0, 0}));
}

Carrying::Carrying(World& world, Crowd& crowd, std::span<const Shift> shifts, std::uint64_t round, Room& room)
    : world_(world),
      crowd_(crowd),
      shifts_(shifts),
      round_(round),
      room_(room),
      shoves_left_(shoves_for_each * crowd.riders.size()) {}

void Carrying::run() {
  for (cause_ = 0; cause_ < shifts_.size(); ++cause_) carry_riders(shifts_[cause_]);
  for (cause_ = 0; cause_ < shifts_.size(); ++cause_) push_riders(shifts_[cause_]);
}

Box Carrying::box_before(const Shift& shift, const Rider& rider) const {
  return shift.from_start && rider.drifted_in == round_ ? rider.box.moved(-rider.drift) : rider.box;
}

bool Carrying::acts_on(const Shift& shift, const Rider& rider) const {
  if (rider.busy || rider.node == shifts_[cause_].node) return false;
  return world_.nodes.on_stage(rider.node) && !are_one_body(world_.space, shift.node, rider.node);
}

/// Whether it has had a part in the motion in hand, or goes along with the platform that began it.
bool Carrying::is_part_of_motion(const Platform& platform) const {
  const Rider* rider = platform.rides ? find_among(crowd_.riders, platform.serial) : nullptr;
  const Vec2 travel = shifts_[cause_].travel();
  if (rider != nullptr && (rider->busy || (rider->drifted_in == round_ && is_nothing(rider->drift - travel))))
    return true;
  world_.nodes.effort().add(shifts_.size());
  const auto shift = std::ranges::find(shifts_, platform.node, &Shift::node);
  return shift != shifts_.end() && is_nothing(shift->travel() - travel);
}

void Carrying::carry_riders(const Shift& shift) {
  world_.nodes.effort().add(crowd_.riders.size());
  const std::size_t first = room_.contacts.size();
  for (std::size_t i = 0; i < crowd_.riders.size(); ++i) {
    const Rider& rider = crowd_.riders[i];
    if (!stands_on(box_before(shift, rider), shift.from) || !acts_on(shift, rider)) continue;
    // The foremost goes first, so that none is stopped by another that is yet to go.
    room_.contacts.push_back({shift.travel().x > 0 ? -rider.box.max.x : rider.box.min.x, i, 1, -1});
  }
  for_contacts_from(first, [&](const Contact& contact) { carry(crowd_.riders[contact.rider], shift); });
}

void Carrying::carry(Rider& rider, const Shift& shift) {
  double across = shift.travel().x - (rider.box.min.x - box_before(shift, rider).min.x);
  if (rider.carrier != 0 && rider.carrier != shift.node) across = 0;
  if (shift.travel().x != 0 && rider.carrier == 0) rider.carrier = shift.node;
  shove(rider, shift, [&](const MovedBody& body, int axis) {
    if (axis == 0) return body.pivot.x + across;
    return share_range(body.box(), shift.to, 0) ? body.flush_with(shift.to.min.y, 1, 1) : body.pivot.y;
  });
}

void Carrying::push_riders(const Shift& shift) {
  world_.nodes.effort().add(crowd_.riders.size());
  const std::size_t first = room_.contacts.size();
  const Box passed = shift.from.united(shift.to);
  for (std::size_t i = 0; i < crowd_.riders.size(); ++i) {
    const Rider& rider = crowd_.riders[i];
    if (!passed.overlaps(rider.box)) continue;
    const std::optional<Contact> contact = find_contact(shift, box_before(shift, rider), rider.box);
    if (contact && acts_on(shift, rider))
      room_.contacts.push_back({contact->when, i, contact->axis, contact->direction});
  }
  for_contacts_from(first, [&](const Contact& contact) {
    shove(crowd_.riders[contact.rider], shift, [&](const MovedBody& body, int axis) {
      const double goal = body.flush_with(face_of(shift.to, axis, contact.direction), axis, -contact.direction);
      // Another that it pushed may have done so already.
      return axis == contact.axis && (goal - body.pivot[axis]) * contact.direction > 0 ? goal : body.pivot[axis];
    });
  });
}

template <typename Visit>
void Carrying::for_contacts_from(std::size_t first, Visit visit) {
  std::vector<Contact>& contacts = room_.contacts;
  std::ranges::sort(std::span(contacts).subspan(first), {},
                    [](const Contact& contact) { return std::pair(contact.when, contact.rider); });
  // A visit adds contacts of its own, and takes them off again.
  for (std::size_t i = first; i < contacts.size(); ++i) visit(Contact(contacts[i]));
  contacts.resize(first);
}

template <typename Goal>
void Carrying::shove(Rider& rider, const Shift& shift, Goal goal) {
  NodeStore& nodes = world_.nodes;
  const MapBody placed(world_.space, crowd_.map, rider.node);
  if (shoves_left_ == 0 || !is_finite(placed.box().united(shift.from).united(shift.to))) return;
  --shoves_left_;

  Platform* const itself = find_among(crowd_.platforms, rider.serial);
  const bool pushes = itself != nullptr && itself->solidity == Solidity::solid;
  bool descends = false;
  const auto others = platforms_met_by(world_.space, crowd_, rider.node, [&](const Platform& platform) {
    return !(pushes && platform.rides && !descends) && !is_part_of_motion(platform);
  });
  const LiveMap& map = world_.tilemaps.of(crowd_.map);
  const Terrain terrain{map, nodes.effort(), rider.layer < map.layer_count() ? rider.layer : std::nullopt,
                        std::ref(others)};
  Mover sideways(terrain, placed.body(), room_.obstacles);
  sideways.walk_to(goal(sideways.body(), 0), false);
  const double goal_y = goal(sideways.body(), 1);
  descends = goal_y > sideways.body().pivot.y;
  Mover mover(terrain, sideways.body(), room_.obstacles);
  mover.slide_to(goal_y, 1);

  const Vec2 gone = mover.body().pivot - placed.body().pivot;
  const Vec2 position = placed.position_for(mover.body().pivot);
  if (gone == Vec2(0, 0) || !std::isfinite(position.x + position.y)) return;
  nodes.column(Column::x)[rider.node] = {position.x};
  nodes.column(Column::y)[rider.node] = {position.y};
  nodes.note_change(rider.node, watch::properties);
  if (nodes.has_children(rider.node)) room_.moved_parents.push_back(rider.node);
  rider.box = MapBody(world_.space, crowd_.map, rider.node).box();
  const bool is_first = std::exchange(rider.drifted_in, round_) != round_;
  rider.drift = is_first ? gone : rider.drift + gone;
  if (itself == nullptr) return;

  const Shift passed{rider.node, itself->solidity, std::exchange(itself->box, rider.box), rider.box, true, is_first};
  if (depth_ == longest_chain || (!is_first && is_nothing(gone))) return;
  rider.busy = true;
  ++depth_;
  carry_riders(passed);
  push_riders(passed);
  --depth_;
  rider.busy = false;
}

}  // namespace phame
