# ticks: 0
# out: 24 24
phame: 1
prefabs:
  Tree: {type: quad, size: 8, origin: [0.5, 1], z: y}
stage:
  - {type: tilemap, tile_size: 16, rows: ['.', 't'], legend: {t: {spawn: Tree}}}
script:
  print: ${first(Tree).y} ${first(Tree).z}
