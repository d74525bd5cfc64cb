# A query on a container sees its children, not theirs.
# ticks: 200
# out: 2 50 12 1
phame: 1
stage:
  - id: pen
    children:
      - {type: quad, x: 50, size: 10, children: [{x: -49}]}
      - {type: quad, x: 12, size: 10}
  - {type: quad, id: probe, x: 5, size: 10}
script:
  print: ${count(pen)} ${first(pen).x} ${probe.nearest(pen).x} ${len(probe.overlapping(pen))}
