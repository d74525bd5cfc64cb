# A value that is exactly a splice is that expression, whatever is expected.
# ticks: 200
# out: 6 5 true [1, 2]
phame: 1
vars:
  base: 5
  same: ${base}
  tint as color: blue
  spot as vec2: [1, 2]
stage:
  - type: quad
    id: box
    rotation: ${base}
    color: ${tint}
    position: ${spot}
script:
  print: ${same + 1} ${box.rotation} ${box.color == tint} ${box.position}
