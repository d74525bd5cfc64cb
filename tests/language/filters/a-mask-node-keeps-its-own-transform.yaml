# Invisible, turned and with a child, it is drawn into the space: from the box's top left, or where it is on the
# screen.
# ticks: 1
# pixel: 20 18 ff0000
# pixel: 20 30 0000ff
# pixel: 36 36 ff0000
# pixel: 84 18 00ff00
# pixel: 84 30 0000ff
phame: 1
window: {size: [128, 64], background: blue}
stage:
  - type: quad
    id: inner
    visible: false
    x: 16
    size: [8, 16]
    rotation: 90deg
    children: [{type: quad, position: [16, -8], size: 8}]
  - {type: quad, position: 32, origin: 0.5, size: 32, color: red, filters: [{type: mask, node: inner}]}
  - x: 64
    children:
      - {type: quad, id: outer, visible: false, position: 16, size: [16, 8]}
      - {type: quad, position: 8, size: 48, color: lime, filters: [{type: mask, node: outer, space: external}]}
