# The atlas's flag is 8 by 6 with clear margins, and is stored turned. Here it is twice as large, from 0, 0.
# ticks: 1
# pixel: 6 2 ff00ff
# pixel: 13 5 00ffff
# pixel: 5 2 000000
# pixel: 14 2 000000
# pixel: 6 6 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
stage:
  - type: particles
    texture: ../pictures/art/blocks.json
    frame: flag
    position: [8, 6]
    speed: 0
    start_size: 16
    script: burst(1)
