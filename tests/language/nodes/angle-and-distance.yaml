# angle_to and distance_to work in stage space.
# ticks: 200
# out: 50 1.5708
phame: 1
stage:
  - id: a
  - {position: [30, 0], children: [{id: b, y: 40}]}
  - {id: c, y: 9}
script:
  print: ${a.distance_to(b)} ${a.angle_to(c):.4f}
