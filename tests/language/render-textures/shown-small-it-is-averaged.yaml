# One line in eight is white, which only its mipmaps can know at an eighth of the size.
# ticks: 1
# pixel: 2 2 202020
# pixel: 5 3 202020
# args: --render
phame: 1
window: {size: [64, 64]}
prefabs:
  Line: {type: quad, size: [1, 64]}
stage:
  - {type: render_texture, id: lines}
  - {type: image, texture: lines, y: 32}
  - {type: image, texture: lines, scale: 0.125}
script:
  - wait: 0
  - {repeat: 8, as: i, do: {spawn: Line, into: lines, with: {x: 8 * i}}}
