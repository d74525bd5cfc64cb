# A coroutine that starts its like without waiting is stopped.
# ticks: 200
# status: 1
# kind: 8 run-limit
# error: 8 coroutines
phame: 1
functions:
  again(): {go: again()}
script: again()
