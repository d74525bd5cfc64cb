# Half way through its life the first is 16 wide. The second has its ends left out, and keeps its starts.
# ticks: 30
# pixel: 16 16 400040
# pixel: 8 8 400040
# pixel: 7 16 000000
# pixel: 24 16 000000
# pixel: 48 48 008000
# pixel: 40 40 008000
# pixel: 39 48 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
prefabs:
  One: {type: particles, speed: 0, script: burst(1)}
stage:
  - {type: One, position: 16, start_size: 24, end_size: 8, start_color: red, end_color: blue, end_alpha: 0}
  - {type: One, position: 48, start_size: 16, start_color: lime, start_alpha: 0.5}
