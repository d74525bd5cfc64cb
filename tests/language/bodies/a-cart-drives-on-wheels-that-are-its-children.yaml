# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
prefabs:
  Wheel:
    type: Ball
    body: {friction: 1}
    children: [{type: hinge, to: root.parent, motor_speed: 10, motor_torque: 20000}]
stage:
  - type: Floor
  - type: quad
    id: cart
    position: [0, 470]
    size: [80, 16]
    origin: 0.5
    body: {}
    children: [{type: Wheel, id: rear, position: [-30, 15]}, {type: Wheel, position: [30, 15]}]
script:
  - wait: 2
  - expect: near(cart.velocity_x, 100, 3) and near(cart.y, 475, 0.5) and distance(rear.position, vec2(-30, 15)) < 0.5
  - print: done
  - quit()
