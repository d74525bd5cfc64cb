# One number stands for every component.
# ticks: 200
# out: [2, 2] [7, 7, 7] [4, 4]
phame: 1
vars: {n: 2, corner as vec3: 7}
stage:
  - {type: quad, id: box, scale: 2, size: n * 2}
script:
  print: ${box.scale} ${corner} ${box.size}
