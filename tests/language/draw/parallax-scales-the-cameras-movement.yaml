# The camera has moved 16 to the right. Squares at x = 40 show at 24, 32, 40 and 8; the last is moved by its group.
# ticks: 1
# pixel: 24 4 ff0000
# pixel: 23 4 000000
# pixel: 32 20 00ff00
# pixel: 31 20 000000
# pixel: 40 36 0000ff
# pixel: 39 36 000000
# pixel: 8 52 ffffff
# pixel: 7 52 000000
# pixel: 16 52 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: camera
    look_at: [48, 32]
    children:
      - {type: quad, position: [40, 0], size: 8, color: red}
      - {type: quad, position: [40, 16], size: 8, color: lime, parallax: 0.5}
      - {type: quad, position: [40, 32], size: 8, color: blue, parallax: 0}
      - parallax: 2
        children: [{type: quad, position: [40, 48], size: 8}]
