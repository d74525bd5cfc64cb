# Where a number, a condition or a step is expected, quotes only shield it from YAML.
# ticks: 200
# out: 9 1
phame: 1
vars: {items: [4, 1]}
stage:
  - {type: quad, id: box, x: 'max(0, 9)', y: 'items[1]'}
script:
  - "let side = 'a: b'"
  - expect: "'a: b' == side"
  - print: ${box.x} ${box.y}
