# On tick 3 only that tick's rect is there: 12 to 16 across, doubled and moved to 32 to 40, at half alpha.
# ticks: 3
# pixel: 32 8 800000
# pixel: 39 15 800000
# pixel: 31 8 000000
# pixel: 40 8 000000
# pixel: 32 16 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    position: [8, 8]
    scale: 2
    alpha: 0.5
    draw:
      - draw_rect(vec2(4 * tick, 0), vec2(4, 4), 'red')
