# A call through the base waits when the override does.
# ticks: 200
# out: 0
# out: 30
phame: 1
prefabs:
  Enemy:
    functions:
      attack(): x += 1
  Boss:
    type: Enemy
    functions:
      attack(): {wait: 0.5}
stage:
  - type: Enemy
  - type: Boss
script:
  for: foe
  in: Enemy
  do:
    - foe.attack()
    - print: ${tick}
