# A frame can be assigned, stepped, bound and tweened, and a new texture keeps its name.
# ticks: 30
# out: 3
# out: 0
# out: 1
# out: 2
# out: 0
# out: 1 0
# out: 2
# out: 7
# out: 3
phame: 1
include: [_art.yaml]
prefabs:
  Tile: {type: image, texture: blocks, frame: idle}
vars: {fast: false}
stage:
  - {id: a, type: image, texture: blocks}
  - id: b
    type: image
    bind:
      frame: ${'run_2' if fast else 'idle'}
      texture: blocks
  - {id: c, type: image, texture: cells}
script:
  - a.frame = 'idle'
  - print: ${a.frame}
  - a.texture = 'sparrow'
  - print: ${a.frame}
  - a.frame += 1
  - print: ${a.frame}
  - a.frame = 2.9
  - print: ${a.frame}
  - a.texture = 'panel'
  - print: ${a.frame}
  - {spawn: Tile, with: {frame: 1, texture: sparrow}, as: given}
  - {spawn: Tile, with: {texture: sparrow}, as: named}
  - print: ${given.frame} ${named.frame}
  - fast = true
  - wait: 0.05
  - print: ${b.frame}
  - {tween: {c.frame: 8}, in: 0.1}
  - print: ${c.frame}
  - c.frame = 'colors_3'
  - print: ${c.frame}
