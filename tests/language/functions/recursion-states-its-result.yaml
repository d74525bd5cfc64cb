# A recursive function must state its result's type.
# ticks: 200
# status: 2
# kind: 8 type-needed
# error: 8 fact
phame: 1
functions:
  fact(n): return 1 if n < 2 else n * fact(n - 1)
