#include "world/bodies/box2d_joints.hpp"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "world/bodies/box2d_shapes.hpp"

namespace phame {
namespace {

// Box2D lets only derived classes name the impulses that its joints carry from step to step.
struct HingeImpulses : b2RevoluteJoint {
  static std::vector<float*> of(b2RevoluteJoint& joint) {
    b2Vec2& pin = joint.*&HingeImpulses::m_impulse;
    return {&pin.x, &pin.y, &(joint.*&HingeImpulses::m_motorImpulse), &(joint.*&HingeImpulses::m_lowerImpulse),
            &(joint.*&HingeImpulses::m_upperImpulse)};
  }
};
struct DistanceImpulses : b2DistanceJoint {
  static std::vector<float*> of(b2DistanceJoint& joint) {
    return {&(joint.*&DistanceImpulses::m_impulse), &(joint.*&DistanceImpulses::m_lowerImpulse),
            &(joint.*&DistanceImpulses::m_upperImpulse)};
  }
};

std::vector<float*> impulses_of(b2Joint& joint) {
  return joint.GetType() == e_revoluteJoint ? HingeImpulses::of(static_cast<b2RevoluteJoint&>(joint))
                                            : DistanceImpulses::of(static_cast<b2DistanceJoint&>(joint));
}

template <typename Definition>
Definition between_ends(const RigidJoint& joint, JointEnd holder, JointEnd other) {
  const auto arm = [](const RigidBody* body, Vec2 anchor) {
    return metres(body != nullptr ? turned(anchor - body->own_centre(), body->facing) : anchor);
  };
  Definition made;
  made.bodyA = other.solved;
  made.bodyB = holder.solved;
  made.localAnchorA = arm(other.body, joint.other_anchor);
  made.localAnchorB = arm(holder.body, joint.anchor);
  return made;
}

b2Joint* make_hinge(const RigidJoint& joint, JointEnd holder, JointEnd other) {
  const auto angle_of = [](const RigidBody* body) { return body != nullptr ? body->stance.angle : 0; };
  const double opened = angle_of(holder.body) - angle_of(other.body) - joint.at_first;
  // Angles are those of the holder, unless only the other can turn.
  const double sense = holder.body != nullptr && holder.body->is_dynamic() ? 1 : -1;
  const double one_stop = sense * joint.values[hinge_value::min_angle] - opened;
  const double other_stop = sense * joint.values[hinge_value::max_angle] - opened;
  constexpr double out_of_reach = 100;
  constexpr double strongest = 1e16;
  const double speed = joint.values[hinge_value::motor_speed];
  const double torque = std::min(joint.values[hinge_value::motor_torque], strongest);

  auto made = between_ends<b2RevoluteJointDef>(joint, holder, other);
  made.lowerAngle = static_cast<float>(std::clamp(std::min(one_stop, other_stop), -out_of_reach, out_of_reach));
  made.upperAngle = static_cast<float>(std::clamp(std::max(one_stop, other_stop), -out_of_reach, out_of_reach));
  made.enableLimit = made.lowerAngle > -out_of_reach || made.upperAngle < out_of_reach;
  made.enableMotor = speed != 0 || torque > 0;
  made.motorSpeed = static_cast<float>(sense * std::clamp(speed, -top_spin, top_spin));
  made.maxMotorTorque = metres((torque > 0 ? torque : strongest) / pixels_per_metre);
  return holder.solved->GetWorld()->CreateJoint(&made);
}

b2Joint* make_distance_joint(const RigidJoint& joint, JointEnd holder, JointEnd other) {
  const double given = joint.values[distance_value::length];
  const bool is_rope = joint.values[distance_value::rope] != 0;
  const auto frequency = static_cast<float>(std::min(joint.values[distance_value::frequency], 1000.0));
  const auto damping = static_cast<float>(std::min(joint.values[distance_value::damping], 1000.0));

  auto made = between_ends<b2DistanceJointDef>(joint, holder, other);
  made.collideConnected = true;
  made.length = std::max(metres(std::min(given > 0 ? given : joint.at_first, farthest_body)), b2_linearSlop);
  if (frequency > 0) {
    const float now =
        b2Distance(made.bodyA->GetWorldPoint(made.localAnchorA), made.bodyB->GetWorldPoint(made.localAnchorB));
    if (is_rope && now < made.length) return nullptr;
    b2LinearStiffness(made.stiffness, made.damping, std::max(frequency, 0.001F), damping, made.bodyA, made.bodyB);
  } else {
    made.minLength = is_rope ? 0 : made.length;
    made.maxLength = made.length;
  }
  return holder.solved->GetWorld()->CreateJoint(&made);
}

}  // namespace

b2Joint* make_box2d_joint(const RigidJoint& joint, JointEnd holder, JointEnd other, float seconds) {
  b2Joint* made = joint.is_hinge ? make_hinge(joint, holder, other) : make_distance_joint(joint, holder, other);
  if (made == nullptr) return nullptr;
  const double* force = joint.forces.data();
  for (float* impulse : impulses_of(*made)) *impulse = static_cast<float>(*force++) * seconds;
  return made;
}

void read_joint_forces(RigidJoint& joint, b2Joint& solved, float seconds) {
  double* force = joint.forces.data();
  for (const float* impulse : impulses_of(solved)) *force++ = force_of(*impulse, seconds);
}

float force_of(float impulse, float seconds) {
  // A blow within a very short step is no guide to a long one, and nor is a fight that nobody can win.
  constexpr float shortest = 0.001F;
  const float force = impulse / std::max(seconds, shortest);
  return std::abs(force) <= most_solver_force ? force : 0;
}

}  // namespace phame
