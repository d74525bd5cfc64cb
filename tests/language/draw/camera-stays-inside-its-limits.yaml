# At zoom 2 the view is 32 wide, so it stops with its corner at 0 68 and the hero shows at 16 48.
# ticks: 1
# pixel: 8 40 ff0000
# pixel: 23 55 ff0000
# pixel: 7 40 0000ff
# pixel: 24 55 0000ff
# pixel: 0 0 0000ff
# pixel: 0 63 0000ff
# pixel: 63 63 0000ff
phame: 1
window: {size: [64, 64]}
stage:
  - type: camera
    follow: hero
    zoom: 2
    limits: [0, 0, 100, 100]
    children:
      - {type: quad, size: 100, color: blue}
      - {type: quad, id: hero, position: [8, 92], size: 8, origin: 0.5, color: red}
