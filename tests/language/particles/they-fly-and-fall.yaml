# After a second: 40 to the right and 40 down, and 20 up.
# ticks: 60
# pixel: 48 48 ff0000
# pixel: 8 8 000000
# pixel: 48 8 000000
# pixel: 8 36 00ff00
# pixel: 8 56 000000
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, spread: 0, start_size: 4, script: burst(1)}
stage:
  - {type: One, position: 8, speed: 40, gravity: [0, 80], color: red}
  - {type: One, position: [8, 56], speed: 20, direction: -90deg, color: lime}
