# A mapping names the components; those left out are 0, and a colour is opaque.
# ticks: 0
# out: [1, 0, 3, 4] #ff0000
phame: 1
stage:
  - {type: quad, id: box, hitbox: {x: 1, width: 3, height: 4}, color: {r: 1}}
script:
  print: ${box.hitbox} ${box.color}
