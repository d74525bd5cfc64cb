# with may replace a vector, or one of its components.
# ticks: 200
# out: [9, 2] [5, 6]
phame: 1
prefabs:
  Dot: {position: [1, 2]}
script:
  - {spawn: Dot, with: {x: 9}, as: a}
  - {spawn: Dot, with: {position: [5, 6]}, as: b}
  - print: ${a.position} ${b.position}
