# ticks: 600
# out: 980 490 -490 0
# out: [100, 0]
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Ball, id: plain}
  - {type: Ball, id: light, x: 100, body: {gravity_scale: 0.5}}
  - {type: Ball, id: balloon, x: 200, body: {gravity_scale: -0.5}}
  - {type: Ball, id: still, x: 300, body: {gravity_scale: 0}}
script:
  - wait: 1
  - print: ${round(plain.velocity_y)} ${round(light.velocity_y)} ${round(balloon.velocity_y)} ${still.y}
  - plain.velocity = vec2(0, 0)
  - gravity = vec2(100, 0)
  - wait: 1
  - print: ${round(plain.velocity)}
  - print: done
  - quit()
