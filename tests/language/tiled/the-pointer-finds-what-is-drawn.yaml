# A tile on a visible layer and a tile object take the pointer. A hidden layer and an empty cell do not.
# ticks: 10
# out: map
# out: under
# out: under
# out: map
phame: 1
stage:
  - {type: quad, id: under, size: 100}
  - {type: tilemap, id: map, map: maps/patchy.tmx}
on:
  click: {print: '${event.target}'}
script:
  repeat: 4
  as: i
  do: [{click: [i * 4 + 2, 2]}, {wait: 0}]
