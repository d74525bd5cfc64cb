# ticks: 0
# out: [0, 0] [0, 1] [1, 2] <>
# pixel: 0 0 000000
phame: 1
stage:
  - {type: tilemap, id: nothing}
  - {type: tilemap, id: blank, rows: ['']}
  - {type: tilemap, id: ragged, rows: [a, '']}
script:
  print: ${nothing.cells} ${blank.cells} ${ragged.cells} <${nothing.tile_at([0, 0])}>
