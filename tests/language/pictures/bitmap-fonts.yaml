# A bitmap font keeps its colours and kerning, takes a tint, an outline and reveal, and falls back.
# ticks: 0
# out: [11, 4] [7, 4] [44, 16] true
# pixel: 0 0 ff0000
# pixel: 3 3 ff0000
# pixel: 4 0 000000
# pixel: 5 0 ffffff
# pixel: 8 3 ffffff
# pixel: 9 0 000000
# pixel: 28 48 0000ff
# pixel: 8 48 000000
# pixel: 18 88 ffffff
# pixel: 8 88 00ff00
# pixel: 3 88 000000
# pixel: 8 128 ff0000
# pixel: 28 128 000000
phame: 1
include: [_art.yaml]
assets:
  tags: art/blocks-font.xml
stage:
  - {id: a, type: text, font: letters, font_size: 4, text: RW}
  - {id: b, type: text, font: tags, font_size: 4, text: R, y: 20}
  - {id: c, type: text, font: letters, text: RW, y: 40, color: blue}
  - {type: text, font: letters, text: W, position: [14, 80], stroke: 8, stroke_color: lime}
  - {type: text, font: letters, text: RW, y: 120, reveal: 0.5}
  - {id: d, type: text, font: letters, text: RWé, y: 160}
script:
  print: ${a.size} ${b.size} ${c.size} ${d.width > c.width}
