# Recursion may go thousands of calls deep.
# ticks: 200
# out: 9990
phame: 1
functions:
  depth(n) as number: return 0 if n == 0 else 1 + depth(n - 1)
script:
  print: ${depth(9990)}
