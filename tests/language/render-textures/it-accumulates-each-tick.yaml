# The dot is left wherever it was at the end of a tick, once, and erasing works.
# ticks: 3
# pixel: 4 4 404040
# pixel: 12 4 404040
# pixel: 20 4 000000
# pixel: 28 4 404040
# pixel: 36 4 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: render_texture
    id: trail
    clears: false
    children:
      - {type: quad, size: 8, alpha: 0.25, velocity_x: 480}
      - {type: quad, x: 16, size: 8, blend: erase, bind: {visible: tick == 3}}
  - {type: image, texture: trail}
