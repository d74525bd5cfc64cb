# A tick may hold two million spawns.
# ticks: 0
# out: 2000000
phame: 1
prefabs:
  Dot: {}
script:
  - {repeat: 2000000, do: {spawn: Dot}}
  - print: ${count(Dot)}
