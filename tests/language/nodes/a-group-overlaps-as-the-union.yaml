# A group's box is the union of its children's.
# ticks: 200
# out: true false
phame: 1
stage:
  - {id: pair, children: [{type: quad, size: 10}, {type: quad, x: 40, size: 10}]}
  - {type: quad, id: between, x: 20, size: 5}
  - {type: quad, id: beyond, x: 50, size: 5}
script:
  print: ${between.overlaps(pair)} ${beyond.overlaps(pair)}
