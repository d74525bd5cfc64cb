# It jumps from 8 to 56 along one row, and slides back along another.
# ticks: 4
# pixel: 8 16 ffffff
# pixel: 32 16 000000
# pixel: 52 48 ffffff
# pixel: 32 48 ffffff
# pixel: 12 48 ffffff
# pixel: 32 32 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: particles
    position: [8, 16]
    rate: 1920
    speed: 0
    start_size: 6
    script:
      - wait: 0
      - position = vec2(56, 48)
      - snap()
      - velocity_x = -48 * 60
