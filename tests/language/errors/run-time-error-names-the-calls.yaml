# A run-time error names each call that led to it.
# ticks: 200
# status: 1
# kind: 9 index-out-of-range
# error: 9 innermost middle
phame: 1
vars: {items: [1]}
functions:
  innermost(i): return items[i]
  middle(i):
    - wait: 0.1
    - return innermost(i)
script:
  - let n = middle(4)
