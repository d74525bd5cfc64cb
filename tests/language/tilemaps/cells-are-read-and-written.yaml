# ticks: 0
# out: [4, 2] [40, 10] [10, 5]
# out: <#> <é> <> <> <>
# out: [2, 1] [-1, -1] [25, 7.5]
# out: <é> <> <#>
phame: 1
prefabs:
  Level:
    type: tilemap
    tile_size: [10, 5]
    legend: {'#': {solid: true}, 'é': {}}
    rows: |
      #é.#
      #
stage:
  - {type: Level, id: level}
  - {type: Level, id: twin}
script:
  - print: ${level.cells} ${level.size} ${level.tile_size}
  - print: <${level.tile_at([0, 0])}> <${level.tile_at([1.9, 0])}> <${level.tile_at([2, 0])}> <${level.tile_at([3, 1])}> <${level.tile_at([-0.5, 0])}>
  - print: ${level.cell_at([20, 9.9])} ${level.cell_at([-1, -1])} ${level.cell_center([2, 1])}
  - level.set_tile([3, 1], 'é')
  - level.set_tile([0, 0], '.')
  - print: <${level.tile_at([3, 1])}> <${level.tile_at([0, 0])}> <${twin.tile_at([0, 0])}>
