# ticks: 600
# out: 1.6 3.2
# out: [100, 0] 0
# out: 50 true
# out: 60
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Crate, id: one}
  - {type: Crate, id: two, y: 200, body: {density: 2}}
  - {type: Crate, id: three, y: 400}
script:
  - gravity = vec2(0, 0)
  - print: ${one.body_mass()} ${two.body_mass()}
  - one.apply_impulse(vec2(160, 0))
  - print: ${one.velocity} ${one.spin}
  - two.apply_impulse(vec2(160, 0), vec2(0, 180))
  - print: ${two.velocity_x} ${near(two.spin, 3.75, 0.001)}
  - repeat: 30
    do:
      - three.apply_force(vec2(192, 0))
      - three.apply_torque(1.6 * 1600 / 6)
      - wait: 0
  - wait: 0.5
  - print: ${round(three.velocity_x)}
  - expect: near(three.spin, 0.5, 0.001)
  - print: done
  - quit()
