# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
prefabs:
  Cart: {type: Crate, velocity_x: 600, body: {kind: kinematic}}
  Wheel: {type: Ball, body: {gravity_scale: 0}}
stage:
  - {type: Cart, id: cart}
  - {type: Wheel, id: pinned, children: [{type: hinge, to: cart}]}
  - {type: Wheel, id: towed, x: -100, children: [{type: distance_joint, to: cart}]}
  - {type: Cart, id: holder, y: 200, children: [{type: hinge, to: held}]}
  - {type: Wheel, id: held, y: 200}
  - {type: Cart, id: turntable, y: 400, velocity_x: 0, spin: 6}
  - {type: Wheel, id: welded, y: 400, children: [{type: hinge, to: turntable, min_angle: 0, max_angle: 0}]}
  - {y: 600, velocity_x: 600, children: [{type: Cart, id: inner, velocity_x: 0}]}
  - {type: Wheel, id: outer, y: 600, children: [{type: hinge, to: inner}]}
  - {type: Cart, id: later, y: 800}
  - {type: Wheel, id: caught, y: 900, children: [{type: hinge, id: pin}]}
script:
  - wait: 0.5
  - caught.position = later.position
  - pin.to = later
  - wait: 0.5
  - expect: near(pinned.x, cart.x) and near(towed.x, cart.x - 100) and near(held.x, holder.x)
  - expect: near(welded.rotation, turntable.rotation, 0.04)
  - expect: near(outer.x, inner.parent.x) and near(caught.x, later.x)
  - print: done
  - quit()
