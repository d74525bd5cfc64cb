# An initial value may refer to a later node, and read an earlier one.
# ticks: 200
# out: 30 25
phame: 1
vars:
  favourite as node: late
stage:
  - {id: early, x: 5}
  - {id: late, x: early.x + 25}
script:
  print: ${favourite.x} ${late.x - early.x}
