# A key that needs a value must have one.
# ticks: 200
# status: 2
# kind: 8 yaml-empty-value
phame: 1
stage:
  - type: quad
    x:
