# The same glyph comes on the screen, in both spaces, in a mask, in a render texture, and on the screen again.
# ticks: 0
# pixel: 6 12 ffffff
# pixel: 22 12 ff0000
# pixel: 38 12 00ff00
# pixel: 54 12 0000ff
# pixel: 6 44 ffff00
# pixel: 22 44 00ffff
# pixel: 38 44 000000
phame: 1
window: {size: [64, 64]}
prefabs:
  Block: {type: text, text: █, font_size: 16}
stage:
  - {type: quad, position: 60, size: 4}
  - {type: Block}
  - {type: Block, x: 16, filters: [{type: color_matrix, tint: red}]}
  - {type: Block, x: 32, filters: [{type: color_matrix, tint: lime, space: external}]}
  - {type: Block, id: stencil, visible: false}
  - {type: quad, x: 48, size: [16, 24], color: blue, filters: [{type: mask, node: stencil}]}
  - {type: render_texture, id: sign, size: [16, 24], children: [{type: Block, color: yellow}]}
  - {type: image, y: 32, texture: sign}
  - {type: Block, position: [16, 32], color: cyan}
