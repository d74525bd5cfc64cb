# A grid's rows need no names.
# ticks: 10
# out: 2 1
# pixel: 1 1 0000ff
# pixel: 11 1 ffffff
phame: 1
assets:
  cells: {grid: art/blocks.png, cell: 4}
stage:
  - {id: first, type: movie_clip, texture: cells, animation: 0}
  - {id: second, type: movie_clip, texture: cells, animation: 1, fps: 6, x: 10}
script:
  - wait: 10 / 60
  - print: ${first.frame} ${second.frame}
