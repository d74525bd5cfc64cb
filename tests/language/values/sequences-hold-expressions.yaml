# The items of a vector or list are read by the same rules, or one expression gives it all.
# ticks: 200
# out: [21, 40] [3, 4] [red, 20 up]
phame: 1
vars:
  base: 20
  words as list of text: [red, '${base} up']
stage:
  - {type: quad, id: a, position: [base + 1, base * 2]}
  - type: quad
    id: b
    position: vec2(1, 2) + vec2(2, 2)
script:
  print: ${a.position} ${b.position} ${words}
