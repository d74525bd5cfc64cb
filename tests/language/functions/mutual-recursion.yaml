# Functions that state their result may call one another.
# ticks: 200
# out: true false
phame: 1
functions:
  even(n) as bool: return true if n == 0 else odd(n - 1)
  odd(n) as bool: return false if n == 0 else even(n - 1)
script:
  print: ${even(10)} ${even(7)}
