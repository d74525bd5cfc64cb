# A key under a finished value is blamed on its indentation.
# ticks: 200
# status: 2
# kind: 8 yaml-indentation
phame: 1
stage:
  - type: quad
      x: 3
