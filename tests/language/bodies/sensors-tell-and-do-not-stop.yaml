# ticks: 600
# out: gate: ball
# out: left: ball
# out: gate: bolt
# out: left: bolt
# out: gate: ghost
# out: left: ghost
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Floor}
  - type: quad
    position: [0, 200]
    size: [300, 4]
    body: {kind: static, sensor: true}
    on:
      contact: {print: 'gate: ${event.other.name}'}
      contact_end: {print: 'left: ${event.other.name}'}
  - {type: Ball, id: ball, position: [50, 100]}
  - {type: Ball, id: bolt, position: [100, 100], body: {gravity_scale: 0}}
  - {type: Ball, id: ghost, position: [200, 100], body: {kind: kinematic}}
script:
  - wait: 1.5
  - bolt.velocity_y = 9000
  - wait: 0.2
  - {tween: {ghost.y: 300}, in: 0.5}
  - expect: near(ball.y, 490) and near(bolt.y, 490)
  - print: done
  - quit()
