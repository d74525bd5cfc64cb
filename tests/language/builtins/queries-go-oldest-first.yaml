# Age, not the place in the tree or the prefab, orders a query; derived prefabs count.
# ticks: 200
# out: 1 [1, 2, 3]
# out: 2
phame: 1
prefabs:
  Enemy: {type: quad, size: 10, vars: {serial: 0}}
  Boss: {type: Enemy}
stage:
  - id: early
  - id: late
  - {type: quad, id: probe, size: 10}
script:
  - {spawn: Boss, into: late, with: {serial: 1}}
  - {spawn: Enemy, into: early, with: {serial: 2}}
  - {spawn: Boss, into: early, with: {serial: 3}}
  - let serials as list of number = []
  - for: foe
    in: probe.overlapping(Enemy)
    do: serials.push(foe.serial)
  - print: ${first(Enemy).serial} ${serials}
  - first(Enemy).remove()
  - print: ${probe.first_overlap(Enemy).serial}
