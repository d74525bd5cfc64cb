# Globals get their values first, then each node in file order.
# ticks: 200
# out: 1 2 3 4 5
phame: 1
functions:
  take():
    - taken += 1
    - return taken
stage:
  - {id: a, x: take(), children: [{id: b, x: take()}]}
  - {id: c, x: take()}
vars: {taken: 0, one: take(), two: take()}
script:
  print: ${one} ${two} ${a.x} ${b.x} ${c.x}
