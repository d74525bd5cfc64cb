# The names of prefabs and records start with a capital.
# ticks: 200
# status: 2
# kind: 8 bad-name
# kind: 10 bad-name
phame: 1
records:
  move: {steps: 0}
prefabs:
  enemy: {type: quad}
