# A function that waits cannot call itself.
# ticks: 200
# status: 2
# kind: 10 waiting-recursion
# error: 10 count_down
phame: 1
functions:
  count_down(n):
    - wait: 1
    - count_down(n - 1)
script: count_down(3)
