# The prefab and the names in with are checked at load.
# ticks: 200
# status: 2
# kind: 12 unknown-name
# error: 12 Enemy
# kind: 13 unknown-key
# error: 13 health
phame: 1
prefabs:
  Enemy: {vars: {health: 1}}
script:
  - spawn: Enmey
  - {spawn: Enemy, with: {helth: 2}}
