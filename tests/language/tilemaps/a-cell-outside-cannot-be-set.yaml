# status: 1
# kind: 7 index-out-of-range
phame: 1
stage:
  - {type: tilemap, id: level, legend: {a: {}}, rows: [aa]}
script:
  - level.set_tile([2, 0], 'a')
