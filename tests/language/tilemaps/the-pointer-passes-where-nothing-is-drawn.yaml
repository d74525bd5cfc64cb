# Empty cells and tiles without a look let the pointer through, unless the map itself listens for it.
# ticks: 20
# out: under
# out: under
# out: plain
# out: editor hears [1, 0]
# out: under
# out: awaited
# out: under
phame: 1
prefabs:
  Map: {type: tilemap, tile_size: 10, legend: {'#': {solid: true}, r: {color: red}}, rows: ['r.#']}
stage:
  - {type: quad, id: under, size: 100}
  - {type: Map, id: plain}
  - type: Map
    id: editor
    y: 20
    on:
      click:
        - event.stop()
        - print: editor hears ${cell_at(to_local([event.x, event.y]))}
  - {type: Map, id: awaited, y: 40}
on:
  click: {print: '${event.target}'}
script:
  - for: spot
    in: [[15, 5], [25, 5], [5, 5], [15, 25], [15, 45]]
    do: [{click: 'vec2(spot[0], spot[1])'}, {wait: 0}]
  - click: awaited
  - {await: click, from: awaited}
  - click: [15, 45]
