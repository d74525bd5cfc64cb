# Only what is on the screen is drawn, so the corner of a card is sharp in a scene a million pixels wide.
# ticks: 0
# pixel: 31 31 000000
# pixel: 32 32 ffffff
# pixel: 31 32 000000
# pixel: 63 63 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    position: 32
    origin: 0.5
    scale: 16384
    children:
      - {type: Eye}
      - {type: Flat, position: [8, -8, 0]}
