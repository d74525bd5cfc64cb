# ticks: 8
# pixel: 4 4 000000
# pixel: 20 4 000000
# pixel: 28 4 404040
# pixel: 36 4 404040
# pixel: 44 4 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: render_texture, id: trail, clears: false, children: [{type: quad, size: 8, alpha: 0.25, velocity_x: 480}]}
  - {type: image, texture: trail}
script:
  - until: tick == 2
  - trail.clears = true
  - wait: 0
  - trail.clears = false
  - until: tick == 5
  - paused = true
