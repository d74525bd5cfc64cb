# _corners.png is red and lime above blue and white. The aligned one flies down, and so is turned a quarter.
# _bands.png is 16 by 8.
# ticks: 1
# pixel: 12 12 ff0000
# pixel: 20 12 00ff00
# pixel: 12 20 0000ff
# pixel: 52 12 ff0000
# pixel: 52 20 00ff00
# pixel: 44 12 0000ff
# pixel: 32 43 000000
# pixel: 32 52 000000
# pixel: 23 48 000000
# pixel: 40 48 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - {type: One, position: 16, texture: ../draw/_corners.png}
  - {type: One, position: [48, 16], texture: ../draw/_corners.png, aligned: true, speed: 1, spread: 0, direction: 90deg}
  - {type: One, position: [32, 48], texture: ../draw/_bands.png}
