# A bind that gives NaN is an error at the bind.
# ticks: 200
# status: 1
# kind: 9 not-finite
phame: 1
vars: {n: 1}
stage:
  - bind:
      rotation: sqrt(n)
script: [wait: 0.1, n = -1]
