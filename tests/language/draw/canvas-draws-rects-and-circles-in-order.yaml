# A rect starts at its top left and a circle at its centre. Half-clear blue lies over red.
# ticks: 1
# pixel: 8 8 ff0000
# pixel: 7 8 000000
# pixel: 39 8 ff0000
# pixel: 40 8 000000
# pixel: 8 31 ff0000
# pixel: 8 32 000000
# pixel: 36 28 800080
# pixel: 48 40 000080
# pixel: 52 44 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    draw:
      - draw_rect(vec2(8, 8), vec2(32, 24), 'red')
      - draw_circle(vec2(40, 32), 14, rgb(0, 0, 1, 0.5))
