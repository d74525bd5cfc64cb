# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: quad
    id: flap
    position: [100, 100]
    size: [100, 10]
    body: {}
    children: [{type: hinge, id: pin, max_angle: 30deg}]
  - {type: Ball, id: wheel, position: [400, 100]}
  - {type: hinge, position: [400, 100], to: wheel, motor_speed: 3}
script:
  - wait: 2
  - expect: distance(flap.position, vec2(100, 100)) < 0.5 and near(flap.rotation, 30deg, 0.04) and flap.is_asleep()
  - expect: near(wheel.rotation, 6, 0.01) and near(wheel.y, 100)
  - pin.max_angle = 60deg
  - wait: 1
  - expect: near(flap.rotation, 60deg, 0.04)
  - pin.remove()
  - wait: 1
  - expect: flap.y > 400
  - print: done
  - quit()
