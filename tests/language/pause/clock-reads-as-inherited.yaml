# All within a node on the real clock are on it too, and say so.
# ticks: 0
# out: real real game
phame: 1
prefabs:
  Dot: {x: tick}
stage:
  - {id: menu, clock: real, children: [{id: item}]}
script:
  - {spawn: Dot, into: item, as: inner}
  - {spawn: Dot, as: outer}
  - print: ${item.clock} ${inner.clock} ${outer.clock}
