# _bands.png is 16 by 8, in bands 4 wide: white, ff8000, red at half alpha and clear lime.
# Both calls start at their top left. A full block is 12.3 by 18.6.
# ticks: 1
# pixel: 9 12 ffffff
# pixel: 13 12 ff8000
# pixel: 17 12 800000
# pixel: 21 12 000000
# pixel: 7 12 000000
# pixel: 9 16 000000
# pixel: 14 41 00ff00
# pixel: 26 41 00ff00
# pixel: 36 41 000000
# pixel: 14 29 000000
# pixel: 14 54 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    draw:
      - draw_image('_bands.png', vec2(8, 8))
      - draw_text('██', vec2(8, 32), 'lime')
