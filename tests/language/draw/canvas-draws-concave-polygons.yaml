# An arrowhead with its notch at 32 32. It is half clear, so any part drawn twice would be brighter.
# ticks: 1
# pixel: 32 16 008000
# pixel: 31 28 008000
# pixel: 32 44 000000
# pixel: 14 44 008000
# pixel: 49 44 008000
# pixel: 8 8 000000
# pixel: 56 8 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    draw:
      - draw_polygon([vec2(32, 0), vec2(64, 64), vec2(32, 32), vec2(0, 64)], rgb(0, 1, 0, 0.5))
