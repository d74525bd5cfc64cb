# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: quad, id: plank, size: [100, 10], body: {gravity_scale: 0}}
  - {type: Ball, id: post, y: 100, body: {kind: static}}
  - {y: 200, children: [{type: Crate, id: lift, body: {kind: kinematic}}]}
script:
  - plank.body.density = 10
  - expect: near(plank.body_mass(), 10, 1e-9)
  - plank.width = 200
  - plank.apply_impulse(vec2(100, 0) * plank.body_mass())
  - expect: near(plank.velocity_x, 100, 1e-9)
  - wait: 0.1
  - post.radius = 100
  - expect: near(post.body_mass(), 10 * pi, 1e-9)
  - lift.parent.scale = vec2(2, 2)
  - expect: near(lift.body_mass(), 6.4, 1e-9)
  - plank.velocity_x = 0
  - until: plank.is_asleep()
  - plank.body.kind = 'static'
  - plank.apply_impulse(vec2(100, 0))
  - expect: plank.velocity_x == 0 and not plank.is_asleep()
  - print: done
  - quit()
