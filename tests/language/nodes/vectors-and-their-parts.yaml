# position, scale, size and velocity are their two parts.
# ticks: 200
# out: 1 2 [3, 4] [5, 6] 7 8
phame: 1
stage:
  - {type: quad, id: a, position: [1, 2], scale_x: 3, scale_y: 4}
script:
  - [a.width = 5, a.height = 6]
  - a.velocity = vec2(7, 8)
  - print: ${a.x} ${a.y} ${a.scale} ${a.size} ${a.velocity_x} ${a.velocity_y}
