# Spawning without end is stopped.
# ticks: 200
# status: 1
# kind: 10 run-limit
# error: 10 spawns
phame: 1
prefabs:
  Dot: {}
script:
  loop: {spawn: Dot}
