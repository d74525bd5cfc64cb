# An alias needs an anchor above it.
# ticks: 200
# status: 2
# kind: 7 yaml-alias
phame: 1
stage:
  - *brick
