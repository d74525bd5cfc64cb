#pragma once

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>

#include "world/bodies/rigid_state.hpp"

namespace phame {

/// One end of a joint, in a step. The stage has no `body`.
struct JointEnd {
  const RigidBody* body;
  b2Body* solved;
};

/// Null for a joint that holds nothing in this step.
b2Joint* make_box2d_joint(const RigidJoint& joint, JointEnd holder, JointEnd other, float seconds);
void read_joint_forces(RigidJoint& joint, b2Joint& solved, float seconds);

/// What is kept of an impulse, so that the next step may have another length.
float force_of(float impulse, float seconds);

}  // namespace phame
