# A reference narrows only through as.
# ticks: 200
# status: 2
# kind: 12 type-mismatch
# error: 12 Enemy Boss
phame: 1
prefabs:
  Enemy: {}
  Boss: {type: Enemy}
script:
  - let foe as Enemy = first(Boss)
  - let chief as Boss = foe
