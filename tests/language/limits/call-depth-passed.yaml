# Recursion past 10,000 calls is an error, not a crash.
# ticks: 200
# status: 1
# kind: 7 run-limit
phame: 1
functions:
  depth(n) as number: return 0 if n == 0 else 1 + depth(n - 1)
script:
  print: ${depth(10010)}
