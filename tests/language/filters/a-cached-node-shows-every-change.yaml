# A child's colour, a polygon's edge within one tile, a text, a mask and a setting each change alone.
# ticks: 3
# pixel: 8 8 00ff00
# pixel: 20 8 ffffff
# pixel: 26 8 000000
# pixel: 40 8 000000
# pixel: 56 8 ffffff
# pixel: 8 24 ff0000
# args: --render
phame: 1
window: {size: [64, 64]}
vars: {reach: 12}
prefabs:
  Cached: {size: 16, filters: [{type: color_matrix, id: colors}]}
stage:
  - {type: Cached, children: [{type: quad, id: child, size: 16, color: red}]}
  - type: Cached
    x: 16
    children:
      - type: canvas
        draw: draw_polygon([[0, 0], [reach, 0], [reach, 15], [0, 15]], 'white')
  - {type: Cached, x: 32, children: [{type: text, id: label, text: █, font_size: 20}]}
  - {type: quad, id: stencil, size: 4, visible: false}
  - {type: quad, x: 48, size: 16, filters: [{type: mask, node: stencil}]}
  - {type: Cached, id: tinted, y: 16, children: [{type: quad, size: 16}]}
script:
  - wait: 0.03
  - child.color = 'lime'
  - reach = 8
  - label.text = '.'
  - stencil.size = 16
  - tinted.colors.tint = 'red'
