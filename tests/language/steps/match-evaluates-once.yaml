# match works its value out once, takes negative numbers and bools, and may match nothing.
# ticks: 200
# out: minus one
# out: it is false
# out: 1
phame: 1
vars: {calls: 0}
functions:
  next_value():
    - calls += 1
    - return -calls
script:
  - match: next_value()
    cases:
      0: {print: must not run}
      -1: {print: minus one}
  - {match: 5, cases: {1: {print: must not run}}}
  - {match: calls > 1, cases: {true: {print: it is true}, false: {print: it is false}}}
  - print: ${calls}
