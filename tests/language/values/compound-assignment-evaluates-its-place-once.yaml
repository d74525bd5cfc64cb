# The index of a compound assignment is worked out once.
# ticks: 200
# out: [10, 25] 1
phame: 1
vars: {calls: 0, items: [10, 20]}
functions:
  next_index():
    - calls += 1
    - return calls
script:
  - items[next_index()] += 5
  - print: ${items} ${calls}
