# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Floor
  - {type: Crate, id: crate, y: 400, scale: 0}
  - {type: Ball, id: far, x: 1e300, rotation: 1e300}
script:
  - wait: 0.5
  - expect: crate.y == 400 and far.y == 0
  - {tween: {crate.scale: 1}, in: 0.3}
  - wait: 1
  - expect: near(crate.y, 480)
  - {tween: {crate.width: 0}, in: 0.3}
  - wait: 0.1
  - print: done
  - quit()
