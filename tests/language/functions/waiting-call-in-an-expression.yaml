# A waiting function cannot be part of a larger expression.
# ticks: 200
# status: 2
# kind: 13 cannot-wait
# error: 13 slow
# kind: 14 cannot-wait
phame: 1
functions:
  slow():
    - wait: 1
    - return 1
script:
  - let n = slow() + 1
  - {if: slow() > 0, then: {wait: 1}}
