# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
prefabs:
  Free: {type: Crate, body: {gravity_scale: 0}}
stage:
  - type: Floor
  - {type: Free, id: drifter, velocity_x: 0.9}
  - {type: Free, id: spinner, x: 100, spin: 0.03}
  - {type: Crate, id: feather, x: 200, body: {gravity_scale: 0.0001}}
  - {type: Crate, id: hand, x: 300, children: [{type: hinge, motor_speed: 0.03}]}
  - {type: Crate, id: flywheel, x: 400, spin: 0.03, children: [{type: hinge}]}
  - {type: Ball, id: roller, position: [500, 490], children: [{type: hinge, motor_speed: -0.03}]}
  - {type: Crate, id: stalled, x: 600, children: [{type: hinge, motor_speed: 1, max_angle: 0.5}]}
  - {type: Free, id: slowed, x: 700, velocity_x: 5, body: {drag: 2}}
  - {type: Free, id: still, x: 800}
script:
  - wait: 5
  - expect: near(drifter.x, 4.5) and near(spinner.rotation, 0.15, 0.002) and near(feather.y, 1.23, 0.05)
  - expect: near(hand.rotation, 0.15, 0.002) and near(flywheel.rotation, 0.15, 0.002)
  - expect: near(roller.rotation, -0.15, 0.002)
  - expect: stalled.is_asleep() and slowed.is_asleep() and still.is_asleep()
  - print: done
  - quit()
