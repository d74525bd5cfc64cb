# Each choice ends in an instruction that is fused with the one that uses it, which the other choice jumps to.
# ticks: 0
# out: 31 13 true false 4 9
phame: 1
vars: {a: 3, b: 10}
stage: [{id: box, x: 1}]
functions:
  sum(first as bool): return (a * b if first else a + b - 1) + 1
  is_small(first as bool): return (box.x if first else b) < 5
  move(first as bool):
    - box.x += a if first else b - 5
    - return box.x
script:
  print: ${sum(true)} ${sum(false)} ${is_small(true)} ${is_small(false)} ${move(true)} ${move(false)}
