# A move, spawn or removal counts in the very next query.
# ticks: 200
# out: 0 1 2 1
phame: 1
prefabs:
  Rock: {type: quad, size: 10}
stage:
  - {type: Rock, id: rock, x: 100}
  - {type: quad, id: probe, size: 10}
script:
  - let far = len(probe.overlapping(Rock))
  - rock.x = 5
  - let moved = len(probe.overlapping(Rock))
  - spawn: Rock
  - let spawned = len(probe.overlapping(Rock))
  - rock.remove()
  - print: ${far} ${moved} ${spawned} ${len(probe.overlapping(Rock))}
