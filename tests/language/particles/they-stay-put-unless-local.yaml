# Both emitters are carried 32 to the right, and the first shrinks to nothing.
# ticks: 3
# pixel: 16 16 ffffff
# pixel: 48 16 000000
# pixel: 16 48 000000
# pixel: 48 48 ffffff
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - script: [{wait: 0}, x = 32, loose.scale = 0]
    children:
      - {type: One, id: loose, position: 16}
      - {type: One, position: [16, 48], local: true}
