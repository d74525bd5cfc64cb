# A line lies evenly about its path and ends at its points. It is 1 wide unless told.
# ticks: 1
# pixel: 32 5 000000
# pixel: 32 6 ff0000
# pixel: 32 9 ff0000
# pixel: 32 10 000000
# pixel: 7 8 000000
# pixel: 8 8 ff0000
# pixel: 55 8 ff0000
# pixel: 56 8 000000
# pixel: 32 15 000000
# pixel: 32 16 00ff00
# pixel: 32 17 000000
# pixel: 40 40 0000ff
# pixel: 46 40 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    draw:
      - draw_line(vec2(8, 8), vec2(56, 8), 'red', 4)
      - draw_line(vec2(8, 16.5), vec2(56, 16.5), 'lime')
      - draw_line(vec2(24, 24), vec2(56, 56), 'blue', 4)
