# A function with a result must give one on every path.
# ticks: 200
# status: 2
# kind: 7 missing-return
phame: 1
functions:
  positive(n) as number:
    - return n if n > 0
