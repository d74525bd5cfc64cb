# A frame is a name, with or without its extension, or an index; it reads as the index.
# ticks: 1
# out: 1 2 3 0 2 1
# out: [8, 6] [4, 4]
# pixel: 1 1 ff0000
# pixel: 11 1 00ff00
# pixel: 21 1 ffff00
# pixel: 31 1 0000ff
# pixel: 41 1 00ff00
# pixel: 51 1 00ff00
phame: 1
include: [_art.yaml]
vars: {n: 2}
stage:
  - {id: a, type: image, texture: blocks, frame: run_1}
  - {id: b, type: image, x: 10, frame: run_2.png, texture: blocks}
  - {id: idle, type: image, x: 20, texture: blocks, frame: idle}
  - id: d
    type: image
    x: 30
    texture: blocks
    frame: run_${n * 5}
  - {id: e, type: image, x: 40, texture: sparrow, frame: n}
  - {id: f, type: image, x: 50, texture: cells, frame: n - 1}
  - {id: flag, type: image, y: 50, texture: blocks, frame: flag}
script:
  - print: ${a.frame} ${b.frame} ${idle.frame} ${d.frame} ${e.frame} ${f.frame}
  - print: ${flag.size} ${a.size}
