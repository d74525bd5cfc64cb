# A trimmed, rotated frame is drawn upright in its place, and mirrors within its whole box.
# ticks: 0
# pixel: 3 1 ff00ff
# pixel: 4 2 ff00ff
# pixel: 5 1 00ffff
# pixel: 6 2 00ffff
# pixel: 2 1 000000
# pixel: 7 1 000000
# pixel: 3 3 000000
# pixel: 21 1 00ffff
# pixel: 24 2 ff00ff
# pixel: 25 1 000000
# pixel: 43 3 ff00ff
# pixel: 43 2 000000
# pixel: 61 1 00ffff
# pixel: 64 1 ff00ff
# pixel: 83 1 ff00ff
# pixel: 86 2 00ffff
# pixel: 91 1 ffff00
phame: 1
include: [_art.yaml]
stage:
  - {type: image, texture: blocks, frame: flag}
  - {type: image, texture: blocks, frame: flag, x: 20, flip_x: true}
  - {type: image, texture: blocks, frame: flag, x: 40, flip_y: true}
  - {type: image, texture: blocks, frame: flag, x: 60, flip_x: true, children: [{}]}
  - type: canvas
    draw:
      - draw_image('blocks', [80, 0], 'flag')
      - draw_image('cells', [90, 0], 3)
