# A misspelt type or prefab is an error that offers the right one.
# ticks: 200
# status: 2
# kind: 12 unknown-type
# error: 12 Enemy
# kind: 14 unknown-type
# error: 14 quad
phame: 1
prefabs:
  Enemy: {}
vars:
  target as Enmey: none
stage:
  - type: qaud
