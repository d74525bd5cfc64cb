# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: quad, position: [1000, 0], size: [2, 100], body: {kind: static}}
  - {type: quad, id: loose, position: [1000, 200], size: [4, 100], body: {density: 1000}}
  - {type: tilemap, position: [1000, 400], tile_size: 8, rows: ['#', '#', '#'], legend: {'#': {solid: true}}}
  - {type: Ball, radius: 2, y: 50, velocity_x: 25000}
  - {type: Ball, radius: 2, y: 250, velocity_x: 25000}
  - {type: Ball, radius: 2, y: 412, velocity_x: 1e300}
script:
  - gravity = vec2(0, 0)
  - wait: 0
  - expect: near(first(Ball).x, 25000 / 60)
  - wait: 0.3
  - {for: ball, in: Ball, do: {expect: ball.x > 990 and ball.x < loose.x}}
  - print: done
  - quit()
