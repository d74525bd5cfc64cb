# A hitbox replaces the size, scale grows it, and a circle lies about its centre.
# ticks: 200
# out: false true true false
phame: 1
stage:
  - {type: quad, id: probe, position: [15, 15], size: 1}
  - {type: quad, id: slim, size: 20, hitbox: [0, 0, 5, 5]}
  - {type: quad, id: grown, size: 10, scale: 2}
  - {type: circle, id: near, position: [20, 20], radius: 6}
  - {type: circle, id: far, position: [10, 10], radius: 5}
script:
  print: ${probe.overlaps(slim)} ${probe.overlaps(grown)} ${probe.overlaps(near)} ${probe.overlaps(far)}
