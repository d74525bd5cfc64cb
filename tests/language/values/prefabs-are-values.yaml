# A prefab of Enemy holds Enemy or a prefab derived from it.
# ticks: 200
# out: 1
# out: 9
phame: 1
prefabs:
  Enemy: {vars: {hp: 1}}
  Boss: {type: Enemy, hp: 9}
vars:
  kinds as list of prefab of Enemy: [Enemy, Boss]
script:
  for: kind
  in: kinds
  do:
    - spawn: ${kind}
      as: made
    - print: ${made.hp}
