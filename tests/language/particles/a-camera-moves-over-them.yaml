# Far out in a world, the camera goes 8 to the right at zoom 2. Red is left behind, and lime goes half as far.
# ticks: 3
# pixel: 16 16 ff0000
# pixel: 9 16 ff0000
# pixel: 32 16 000000
# pixel: 24 48 00ff00
# pixel: 30 48 00ff00
# pixel: 12 48 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 8, script: burst(1)}
stage:
  - type: camera
    look_at: [1e8, 0]
    zoom: 2
    script: [{wait: 0}, look_at.x += 8]
    children:
      - {type: One, position: [1e8, -8], color: red}
      - {type: One, position: [5e7 + 16, 8], parallax: [0.5, 1], color: lime}
