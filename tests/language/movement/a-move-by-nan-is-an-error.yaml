# status: 1
# kind: 8 not-finite
phame: 1
vars: {zero: 0}
stage:
  - {type: tilemap, id: level, children: [{type: quad, id: hero, size: 4}]}
script:
  - level.move(hero, zero / zero, 0)
