# ticks: 2
# out: 1 <#>
# out: 1 <#> false
# out: 3 [3, 2] true
# out: bound 1 <>
# out: bound 2 <#>
phame: 1
vars:
  levels: [['#o'], ['#oo', 'o']]
  stage_number: 0
prefabs:
  Coin: {}
  Level:
    type: tilemap
    legend: {'#': {}, o: {spawn: Coin}}
stage:
  - type: Level
    id: level
    rows: ${levels[0]}
    children: [{id: keeper}]
  - type: tilemap
    id: bound
    legend: {'#': {}}
    rows: ${levels[0]}
    bind:
      rows: ${levels[stage_number]}
script:
  - print: ${count(Coin)} <${level.tile_at([0, 0])}>
  - let old = first(Coin)
  - level.set_tile([0, 0], '')
  - level.rows = level.rows
  - print: ${count(Coin)} <${level.tile_at([0, 0])}> ${true if old else false}
  - level.rows = levels[1]
  - print: ${count(Coin)} ${level.cells} ${true if keeper else false}
  - bound.set_tile([0, 0], '')
  - wait: 0
  - print: bound ${bound.cells.y} <${bound.tile_at([0, 0])}>
  - stage_number = 1
  - wait: 0
  - print: bound ${bound.cells.y} <${bound.tile_at([0, 0])}>
