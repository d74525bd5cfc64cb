# A property cannot be infinite.
# ticks: 200
# status: 1
# kind: 10 not-finite
phame: 1
vars: {zero: 0}
stage:
  - id: box
script:
  - box.x = 1 / zero
