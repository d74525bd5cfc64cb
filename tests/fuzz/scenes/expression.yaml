phame: 1
records:
  Pair: {n: 1, at as vec2: 0}
vars:
  n: 3
  s: 'añb c'
  v as vec2: [3, 4]
  c as color: red
  xs: [3, 1, 2]
  m as map of number: {a: 1}
  p as Pair: {}
functions:
  f(a, b = 2): return a * b
prefabs:
  Box: {type: quad, size: 4}
stage:
  - {type: Box, id: box}
