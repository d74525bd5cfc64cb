# Prefabs cannot be each other's base.
# ticks: 200
# status: 2
# kind: 8 circular-definition
# error: 8 Hen
phame: 1
prefabs:
  Hen: {type: Hen}
