# A prefab's ids are not ids on the stage.
# ticks: 200
# status: 2
# kind: 12 unknown-name
# error: 12 turret
phame: 1
prefabs:
  Tank:
    children: [{id: turret}]
stage:
  - type: Tank
script: turret.x = 1
