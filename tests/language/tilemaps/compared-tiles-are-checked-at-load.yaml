# No cell could ever equal these.
# status: 2
# kind: 14 bad-value
# kind: 15 bad-value
# kind: 16 bad-value
# kind: 17 bad-value
# error: 15 legend ''
phame: 1
stage:
  - {type: tilemap, id: map, legend: {'#': {solid: true}}, rows: ['.#']}
script:
  - let c = vec2(0, 0)
  - expect: map.tile_at(c) == '' or map.tile_at(c) == '#'
  - expect: map.tile_at(c) == 'unknown'
  - expect: ('.' != map.tile_at(c))
  - expect: map.tile_at(c) in ['#', 'x']
  - {match: map.tile_at(c), cases: {'#': [], wall: []}}
