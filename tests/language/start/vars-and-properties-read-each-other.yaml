# Within a node, a var may read a property and the reverse, in any order.
# ticks: 200
# out: 21 40
phame: 1
stage:
  - id: box
    y: reach * 2
    vars: {home: x + 1, reach: 20}
    x: 20
script:
  print: ${box.home} ${box.y}
