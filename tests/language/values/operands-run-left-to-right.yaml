# A call on the right does not change an operand that was read on the left.
# ticks: 200
# out: 11 [2, 10, 3]
phame: 1
vars: {n: 1}
functions:
  bump():
    - n += 1
    - return 10
script:
  print: ${n + bump()} ${[n, bump(), n]}
