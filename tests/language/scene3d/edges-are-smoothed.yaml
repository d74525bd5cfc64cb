# An edge through the middle of a pixel half covers it, unless antialias is off.
# ticks: 0
# pixel: 40 20 808080
# pixel: 40 44 000000
# pixel: 39 44 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    children:
      - {type: Eye}
      - {type: Flat, position: [0.5, 12, 0]}
  - type: scene3d
    antialias: false
    children:
      - {type: Eye}
      - {type: Flat, position: [0.4, -12, 0]}
