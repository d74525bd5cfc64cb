#include "world/bodies/solver.hpp"

#include <box2d/b2_contact.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <memory>

#include "world/bodies/box2d_joints.hpp"
#include "world/bodies/box2d_shapes.hpp"

namespace phame {
namespace {

constexpr int velocity_passes = 8;
constexpr int position_passes = 3;

/// Box2D moves nothing farther than this at a time, so a faster body divides the step.
int parts_of_step(const StepPlan& plan) {
  constexpr double farthest_move = b2_maxTranslation * pixels_per_metre * 0.9;
  return 1 + static_cast<int>(std::min(plan.fastest, top_speed) * plan.seconds / farthest_move);
}

class Solver final : b2ContactListener, b2ContactFilter {
 public:
  Solver(const RigidState& state, const StepPlan& plan)
      : state_(state),
        plan_(plan),
        parts_(parts_of_step(plan)),
        seconds_(static_cast<float>(plan.seconds / parts_)),
        world_(std::make_unique<b2World>(metres(state.gravity))),
        solved_(state.bodies.size()) {
    world_->SetAllowSleeping(false);
    world_->SetAutoClearForces(false);
    world_->SetContactListener(this);
    world_->SetContactFilter(this);
    // A world's first step would drop the impulses that it is given to start from.
    world_->Step(seconds_, 0, 0);
  }

  StepResult solve() {
    // Box2D looks through the contacts of the later body of a pair, so a floor that has thousands comes first.
    for (const bool dynamic : {false, true}) {
      for (const StepPlan::Member& member : plan_.members) {
        if (state_.bodies[member.body].is_dynamic() == dynamic) add_body(member);
      }
    }
    std::vector<b2Joint*> joints;
    joints.reserve(plan_.joints.size());
    for (const std::uint32_t index : plan_.joints) {
      const RigidJoint& joint = state_.joints[index];
      joints.push_back(make_box2d_joint(joint, end_at(joint.holder), end_at(joint.other), seconds_));
    }

    for (part_ = 0; part_ < parts_; ++part_) world_->Step(seconds_, velocity_passes, position_passes);

    result_.motions.reserve(plan_.members.size());
    for (const StepPlan::Member& member : plan_.members) result_.motions.push_back(motion_of(member.body));
    for (std::size_t i = 0; i < joints.size(); ++i) {
      RigidJoint& joint = result_.joints.emplace_back(state_.joints[plan_.joints[i]]);
      joint.forces = {};
      if (joints[i] != nullptr) read_joint_forces(joint, *joints[i], seconds_);
    }
    read_touches();
    return std::move(result_);
  }

 private:
  /// What a fixture stands for.
  struct Piece {
    BodyIndex body;
    const TileEdge* edge;
  };

  void add_body(const StepPlan::Member& member) {
    const RigidBody& body = state_.bodies[member.body];
    b2BodyDef made;
    made.type = body.is_dynamic() ? b2_dynamicBody : body.is_moving() ? b2_kinematicBody : b2_staticBody;
    made.position = metres(body.centre());
    made.linearVelocity = metres(body.velocity);
    made.angularVelocity = static_cast<float>(body.spin);
    made.linearDamping = static_cast<float>(body[BodyField::drag]);
    made.angularDamping = static_cast<float>(body[BodyField::spin_drag]);
    made.gravityScale = static_cast<float>(body[BodyField::gravity_scale]);
    made.fixedRotation = body[BodyField::fixed_rotation] != 0;
    // Only a bullet is swept against other dynamic bodies.
    made.bullet = body.is_dynamic() && glm::length(body.velocity) * seconds_ > body.outline.thickness / 2;
    b2Body& solved = *(solved_[member.body] = world_->CreateBody(&made));
    if (body.is_dynamic()) {
      const double inertia = body.mass() * body.outline.gyration / (pixels_per_metre * pixels_per_metre);
      const b2MassData mass{static_cast<float>(body.mass()), {0, 0}, static_cast<float>(inertia)};
      solved.SetMassData(&mass);
      solved.ApplyForceToCenter(metres(body.force), false);
      solved.ApplyTorque(metres(body.torque / pixels_per_metre), false);
    }
    if (body.is_sensor()) return;
    if (!body.is_map) add_piece({member.body, nullptr}, Box2dShape(body).get());
    for (const TileEdge& edge : member.edges) {
      if (const std::optional<b2EdgeShape> shape = box2d_edge(edge, body.facing))
        add_piece({member.body, &edge}, *shape);
    }
  }

  void add_piece(Piece piece, const b2Shape& shape) {
    const RigidBody& body = state_.bodies[piece.body];
    b2FixtureDef made;
    made.shape = &shape;
    made.friction = static_cast<float>(body[BodyField::friction]);
    made.restitution = static_cast<float>(body[BodyField::bounce]);
    made.userData.pointer = pieces_.size();
    pieces_.push_back(piece);
    solved_[piece.body]->CreateFixture(&made);
  }

  JointEnd end_at(BodyIndex index) {
    if (index != no_body) return {&state_.bodies[index], solved_[index]};
    const b2BodyDef still;
    if (stage_ == nullptr) stage_ = world_->CreateBody(&still);
    return {nullptr, stage_};
  }

  [[nodiscard]] const Piece& piece_of(b2Fixture* fixture) const { return pieces_[fixture->GetUserData().pointer]; }

  [[nodiscard]] Touch touch_of(b2Fixture* one, b2Fixture* other) const {
    const Piece& a = piece_of(one);
    const Piece& b = piece_of(other);
    const TileEdge* edge = a.edge != nullptr ? a.edge : b.edge;
    return {std::min(a.body, b.body), std::max(a.body, b.body), edge != nullptr ? edge->id : 0};
  }

  [[nodiscard]] const Touch* earlier(const Touch& touch) const {
    const auto found = std::ranges::lower_bound(state_.touches, touch.key(), {}, &Touch::key);
    return found != state_.touches.end() && found->key() == touch.key() ? &*found : nullptr;
  }

  /// Whether the body began the step above a one-way edge.
  [[nodiscard]] bool is_above(const RigidBody& body, const Piece& floor) const {
    constexpr double sunk = 2;
    const RigidBody& map = state_.bodies[floor.body];
    const Vec2 up = turned(outward(floor.edge->from, floor.edge->to), map.facing);
    const double lowest = glm::dot(body.stance.pivot, up) + body.outline.least_along(turned_back(up, body.facing));
    return lowest > glm::dot(map.to_stage(floor.edge->from), up) - sunk;
  }

  bool ShouldCollide(b2Fixture* one, b2Fixture* other) override {
    const Piece* a = &piece_of(one);
    const Piece* b = &piece_of(other);
    if (b->edge != nullptr) std::swap(a, b);
    if (!may_meet(state_.bodies[a->body], state_.bodies[b->body])) return false;
    return a->edge == nullptr || !a->edge->is_one_way || is_above(state_.bodies[b->body], *a) ||
           earlier(touch_of(one, other)) != nullptr;
  }

  /// To a new world every contact begins, so this is where those that go on get their impulses back.
  void BeginContact(b2Contact* contact) override {
    const Touch touch = touch_of(contact->GetFixtureA(), contact->GetFixtureB());
    const Touch* before = earlier(touch);
    if (before == nullptr) return add_impact(touch, *contact);
    b2Manifold& manifold = *contact->GetManifold();
    for (b2ManifoldPoint& point : std::span(manifold.points, part_ == 0 ? manifold.pointCount : 0)) {
      const auto* grip = std::ranges::find(before->grips, point.id.key, &Touch::Grip::feature);
      if (grip == before->grips.end()) continue;
      point.normalImpulse = grip->push * seconds_;
      point.tangentImpulse = grip->rub * seconds_;
    }
  }

  void add_impact(const Touch& touch, b2Contact& contact) {
    b2WorldManifold met;
    contact.GetWorldManifold(&met);
    const b2Vec2 point = 0.5F * (met.points[0] + met.points[contact.GetManifold()->pointCount - 1]);
    const Vec2 normal =
        Vec2(met.normal.x, met.normal.y) * (piece_of(contact.GetFixtureA()).body == touch.a ? 1.0 : -1.0);
    const Vec2 closing = pixels(solved_[touch.a]->GetLinearVelocityFromWorldPoint(point) -
                                solved_[touch.b]->GetLinearVelocityFromWorldPoint(point));
    result_.impacts.push_back({touch, pixels(point), normal, std::max(0.0, glm::dot(closing, normal))});
  }

  /// As a difference, so that floats do not round away the position of what has not moved.
  [[nodiscard]] StepResult::Motion motion_of(BodyIndex index) const {
    const b2Body& solved = *solved_[index];
    if (!solved.GetPosition().IsValid() || !solved.GetLinearVelocity().IsValid() ||
        !b2IsValid(solved.GetAngle() + solved.GetAngularVelocity())) {
      return {{0, 0}, 0, {0, 0}, 0};
    }
    return {pixels(solved.GetPosition()) - pixels(metres(state_.bodies[index].centre())), solved.GetAngle(),
            pixels(solved.GetLinearVelocity()), solved.GetAngularVelocity()};
  }

  void read_touches() {
    std::vector<Touch>& touches = result_.touches;
    touches.reserve(world_->GetContactCount());
    for (b2Contact* contact = world_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
      if (!contact->IsTouching()) continue;
      Touch& touch = touches.emplace_back(touch_of(contact->GetFixtureA(), contact->GetFixtureB()));
      const b2Manifold& manifold = *contact->GetManifold();
      for (int i = 0; i < manifold.pointCount; ++i) {
        const b2ManifoldPoint& point = manifold.points[i];
        touch.grips[i] = {point.id.key, force_of(point.normalImpulse, seconds_),
                          force_of(point.tangentImpulse, seconds_)};
      }
    }
    for (const Impact& impact : result_.impacts) touches.push_back(impact.touch);
    std::ranges::stable_sort(touches, {}, &Touch::key);
    touches.erase(std::ranges::unique(touches, {}, &Touch::key).begin(), touches.end());
  }

  const RigidState& state_;
  const StepPlan& plan_;
  int parts_;
  int part_ = 0;
  float seconds_;
  std::unique_ptr<b2World> world_;
  std::vector<b2Body*> solved_;
  b2Body* stage_ = nullptr;
  std::vector<Piece> pieces_;
  StepResult result_;
};

}  // namespace

StepResult solve_step(const RigidState& state, const StepPlan& plan) { return Solver(state, plan).solve(); }

}  // namespace phame
