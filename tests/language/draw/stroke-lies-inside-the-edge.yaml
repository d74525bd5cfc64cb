# A stroke takes the outer 4 pixels of a shape, is white unless told, and shows round a clear fill.
# ticks: 1
# pixel: 3 16 000000
# pixel: 4 16 00ff00
# pixel: 7 16 00ff00
# pixel: 8 16 ff0000
# pixel: 16 27 00ff00
# pixel: 16 28 000000
# pixel: 48 16 0000ff
# pixel: 54 16 0000ff
# pixel: 58 16 ffffff
# pixel: 61 16 000000
# pixel: 5 48 ffff00
# pixel: 16 48 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, position: [4, 4], size: 24, color: red, stroke: 4, stroke_color: lime}
  - {type: circle, position: [48, 16], radius: 12, color: blue, stroke: 4}
  - {type: quad, position: [4, 36], size: 24, color: transparent, stroke: 4, stroke_color: yellow}
